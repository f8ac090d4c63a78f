:- encoding(utf8).
:- module(prosa_message_links,
          [ links/2                     % +Passages, -Links
          ]).

/** <module> The grammar's last word on the links that the network proposes

A template is correct as written, so a word that differs from the other words of its field is not
linked. And some links are certain, given the tree and the links that stand.

A word is row(Id, Head, Relation, Item, Link), where Item is word(Form, Tag, Features) or
field(Name, Role). Link is proposed(Field, Probability), marked(Field), `frozen`, or open(Doubted),
where Doubted is the field that the word might agree with, or [].
*/

:- use_module('../../context').
:- use_module(verb_readings).
:- use_module(words).

:- lexicon('syntax/pronouns').
:- lexicon('syntax/verbs').

%!  links(+Passages, -Links) is det.
%   For each list of rows, a list of link(Id, Field, Class) and vetoed(Id, Field).
links(Passages, Links) :-
    maplist(passage_links, Passages, Links).

passage_links(Rows, Decisions) :-
    findall(Turn-(Row-Field), claim(Rows, Row, Field, Turn), Claims),
    keysort(Claims, Sorted),
    pairs_values(Sorted, Ordered),
    decided(Ordered, Rows, [], [], Decisions).

% The writer's marks come first. Then nouns and determiners, which show how the template is written.
claim(Rows, Row, Field, Rank-Doubt) :-
    member(Row, Rows),
    (   arg(5, Row, marked(Field))
    ->  Rank = 0, Doubt = 0
    ;   (   own_determiner(Rows, Row, Field) -> Probability = 1
        ;   own_word(Rows, Row, Field) -> Probability = 0
        ;   arg(5, Row, proposed(Field, Probability))
        ),
        class(Row, Class),
        ( memberchk(Class, [noun, determiner]) -> Rank = 1 ; Rank = 2 ),
        Doubt is 1 - Probability
    ).

% Shown has Field-Feature for each gender and number that the words of a field have as written.
decided([], _, _, _, []).
decided([Row-Field|Claims], Rows, Done, Shown, Decisions) :-
    Row = row(Id, _, _, _, Link),
    (   ( memberchk(Id, Done) ; Link == frozen ; \+ class(Row, _) ; \+ heeded(Rows, Row, Field) )
    ->  decided(Claims, Rows, Done, Shown, Decisions)
    ;   Link \= marked(_), ( disagrees(Row, Field, Shown) ; has_own_controller(Rows, Row) )
    ->  Decisions = [vetoed(Id, Field)|More],
        decided(Claims, Rows, [Id|Done], Shown, More)
    ;   class(Row, Class),
        findall(Field-Feature, shown(Row, Feature), Showing, Shown),
        findall(Other-Field, follows(Rows, Row, Field, Other), Later),
        findall(Other-Field, same_passive(Rows, Row, Other), All, Rest),
        append(Claims, Later, Rest),
        Decisions = [link(Id, Field, Class)|More],
        decided(All, Rows, [Id|Done], Showing, More)
    ).

%   class(+Row, -Class)
%   The class by which a word is inflected. Fails for one that cannot agree with a value.
class(row(_, _, _, field(_, adjective), _), adjective).
class(row(_, _, _, word(Form, Tag, Features), Link), Class) :-
    (   memberchk(Tag, [verb, aux]), \+ memberchk(verbform(part), Features)
    ->  \+ memberchk(verbform(ger), Features),
        ( memberchk(person(1), Features) -> verb_reading(Form, _, _, _, known) ; true ), % *estava*
        Class = verb
    ;   Tag == adv                                              % está *toda* suja
    ->  Link = proposed(_, Probability), Probability > 0.95,
        ( determiner_form(Form, _, _, _) -> Class = determiner ; Class = adjective )
    ;   known(informal_contraction(_, _, Form))
    ->  Class = determiner
    ;   memberchk(Tag-Class, [verb-adjective, adj-adjective, noun-noun, propn-noun, x-noun,
                              intj-adjective, det-determiner, pron-determiner, num-determiner])
    ).

% Nothing agrees with a label. *Faltam R$ 20,00* agrees with its amount, but many write *foi pago
% R$ 20,00* for any.
heeded(Rows, Row, Field) :-
    (   arg(5, Row, marked(_))
    ->  true
    ;   cannot_agree(Rows, Row, Field)
    ->  fail
    ;   imperative(Rows, Row)
    ->  memberchk(row(_, _, _, field(Field, person), _), Rows)
    ;   memberchk(row(_, _, _, field(Field, Role), _), Rows),
        memberchk(Role, [label, adjective, amount, date])
    ->  (   Role == amount
        ->  shown(Row, number(plur))
        ;   Role == date, class(Row, determiner)
        )
    ;   true
    ).

% An object pronoun is never its verb's subject, which would take *se*: o locador cede-*o*.
cannot_agree(Rows, row(_, Verb, Relation, word(_, pron, _), _), Field) :-
    memberchk(Relation, [obj, iobj]),
    Clause = row(Verb, _, _, _, _),
    memberchk(Clause, Rows),
    ( Other = Clause ; subject(Rows, Verb, Other) ; group_verb(Rows, Clause, Other) ),
    (   Other = row(_, _, _, field(Field, _), _)
    ;   arg(5, Other, proposed(Field, Probability)), Probability > 0.9, class(Other, verb),
        \+ imperative(Rows, Other)
    ),
    \+ memberchk(row(_, _, vocative, field(Field, _), _), Rows),
    !.
% Nothing is its own owner: o {x} *dele*.
cannot_agree(Rows, row(_, Head, nmod, word(_, pron, _), _), Field) :-
    memberchk(row(Head, _, _, field(Field, _), _), Rows).
% A passive does not agree with its agent: você foi *convidado* por {nome}.
cannot_agree(Rows, Row, Field) :-
    main_verb(Row, Verb),
    findall(Above-Its, member(row(_, Above, Its, field(Field, _), _), Rows), [Verb-'obl:agent']).
% An impersonal verb has no subject: não *há* {n} vagas.
cannot_agree(Rows, Row, _) :-
    Row = row(Id, _, _, word(Form, verb, _), _),
    \+ subject(Rows, Id, _),
    class(Row, verb),
    verb_reading(Form, Verb, _, _, _),
    known(impersonal(Verb)).
% An infinitive need not agree unless it has a subject of its own: para *ser* analisado.
cannot_agree(Rows, row(_, Head, _, word(_, aux, Features), _), _) :-
    Features == [verbform(inf)],
    \+ subject(Rows, Head, _).

% A subjunctive that nothing governs is said to the reader: *seu {x} chegou, retire na loja*.
imperative(Rows, Row) :-
    Row = row(Id, _, _, word(Form, verb, _), _),
    class(Row, verb),
    \+ subject(Rows, Id, _),
    ungoverned(Rows, Row),
    verb_reading(Form, _, [mood(sub), tense(pres)], _, _).

ungoverned(Rows, row(Id, Head, Relation, _, _)) :-
    \+ ( member(row(Other, Id, Its, _, _), Rows), Other < Id, memberchk(Its, [mark, advmod]) ),
    (   Relation == conj
    ->  First = row(Head, _, _, _, _), memberchk(First, Rows), ungoverned(Rows, First)
    ;   memberchk(Relation, [root, parataxis])
    ).

% A noun has its own gender, and a determiner may pick one out of several: *um dos {x}*.
disagrees(Row, Field, Shown) :-
    class(Row, Class),
    shown(Row, Feature),
    \+ memberchk(Class-Feature, [noun-_, determiner-number(_)]),
    functor(Feature, Name, 1),
    functor(Other, Name, 1),
    memberchk(Field-Other, Shown),
    \+ memberchk(Field-Feature, Shown),
    !.

% The tree gives it a noun of the template's own: *fica eleito o foro*. Only a link that the network
% is certain of outweighs that.
has_own_controller(Rows, Row) :-
    Row = row(_, Head, Relation, word(_, Tag, _), Link),
    \+ ( Link = proposed(_, Probability), Probability > 0.98 ),
    Tag \== noun,
    Noun = row(Controller, _, _, word(_, noun, _), open(_)),
    (   memberchk(Relation, [det, amod])
    ->  Controller = Head, memberchk(Noun, Rows)
    ;   clause_head(Row, Clause),
        subject(Rows, Clause, Noun)
    ),
    \+ memberchk(row(_, Controller, nummod, field(_, _), _), Rows),
    !.

% The tagger knows that *grátis* shows no number, and the morphology which one another word shows.
shown(Row, Feature) :-
    Row = row(_, _, _, word(Form, Tag, Features), _),
    class(Row, Class),
    written_features(Class, Form, Gender, Number),
    member(Feature, [gender(Gender), number(Number)]),
    ( Tag == num -> true ; memberchk(Feature, Features) ).

own_determiner(Rows, row(Id, Head, det, word(_, det, Features), Link), Field) :-
    ( Link = open(_) ; Link = proposed(Field, _) ),
    Head =:= Id + 1,
    memberchk(number(_), Features),
    memberchk(row(Head, _, _, field(Field, Role), _), Rows),
    memberchk(Role, [noun, person, name, place, date]),
    !.

% The tree settles a doubt about a field's own verb or adjective.
own_word(Rows, Row, Field) :-
    Row = row(Id, Head, Relation, word(_, _, _), open(Field)),
    Noun = row(Own, _, _, field(Field, _), _),
    (   memberchk(Relation, [amod, acl])
    ->  Own = Head, Head =:= Id - 1, memberchk(Noun, Rows)
    ;   class(Row, verb),
        clause_head(Row, Clause),
        subject(Rows, Clause, Noun)
    ),
    \+ memberchk(row(_, Own, conj, _, _), Rows),
    !.

%   follows(+Rows, +Linked, +Field, -Other)
%   Other agrees with whatever Linked does.
follows(Rows, Linked, _, Other) :-                              % *um* administrador
    Linked = row(Id, _, _, _, _),
    ( class(Linked, noun) ; class(Linked, adjective) ),
    Other = row(_, Id, Relation, word(_, _, Features), open(_)),
    member(Other, Rows),
    memberchk(Relation, [det, amod]),
    memberchk(number(_), Features).
follows(Rows, row(_, Head, Relation, word(_, pron, _), _), _, Verb) :-          % ele *é novo*
    memberchk(Relation, [nsubj, 'nsubj:pass']),
    Clause = row(Head, _, _, _, _),
    memberchk(Clause, Rows),
    (   ( Verb = Clause ; group_verb(Rows, Clause, Verb) ),
        unlinked_finite(Verb)
    ;   Verb = Clause, Clause = row(_, _, _, word(_, adj, _), open(_))
    ).
follows(Rows, Linked, _, Verb) :-                               % *foi* enviado, *pode* ser usado
    \+ class(Linked, determiner),
    group_verb(Rows, Linked, Verb),
    unlinked_finite(Verb).
follows(Rows, Linked, Field, Conjunct) :-                       % pago e *enviado*
    Linked = row(Id, Head, Relation, _, _),
    ( First = Id ; memberchk(Relation, [aux, 'aux:pass', cop, conj]), First = Head ),
    Conjunct = row(Own, First, conj, _, open(Field)),
    member(Conjunct, Rows),
    \+ class(Conjunct, noun),
    \+ subject(Rows, Own, _).
follows(Rows, Linked, _, Hearer) :-                             % *vocês* foram aprovados
    Linked = row(Id, Head, _, _, _),
    (   \+ class(Linked, determiner), subject(Rows, Id, Hearer)
    ;   Hearer = row(Head, _, _, _, _), memberchk(Hearer, Rows)
    ),
    Hearer = row(_, _, _, word(Form, pron, _), open(_)),
    known(addresses(Form)),
    memberchk(row(_, _, _, field(_, person), _), Rows).

% The auxiliary and the participle of a passive have one subject, whatever was proposed for each.
same_passive(Rows, Row, Other) :-
    arg(4, Row, word(_, _, _)),
    main_verb(Row, Participle),
    memberchk(row(_, Participle, 'aux:pass', _, _), Rows),
    Other = row(Own, Above, Its, word(_, _, Features), Link),
    member(Other, Rows),
    Link \= marked(_),
    (   Own == Participle
    ->  memberchk(verbform(part), Features)
    ;   Above == Participle, memberchk(Its, [aux, 'aux:pass']), memberchk(verbform(fin), Features)
    ).

unlinked_finite(row(_, _, _, word(_, _, Features), open(_))) :-
    memberchk(verbform(fin), Features),
    \+ memberchk(person(1), Features).

group_verb(Rows, row(Id, _, _, _, _), Verb) :-
    Verb = row(_, Id, Relation, _, _),
    member(Verb, Rows),
    memberchk(Relation, [aux, 'aux:pass', cop]).
group_verb(Rows, row(Id, Head, xcomp, _, _), Verb) :-
    \+ has_object(Rows, Head),
    \+ subject(Rows, Id, _),
    Above = row(Head, _, _, _, _),
    memberchk(Above, Rows),
    ( Verb = Above ; group_verb(Rows, Above, Verb) ).

% The id of the verb that an auxiliary serves, or else the word's own.
main_verb(row(Id, Head, Relation, _, _), Verb) :-
    ( memberchk(Relation, [aux, 'aux:pass']) -> Verb = Head ; Verb = Id ).

% The same, where a copula serves its predicate.
clause_head(Row, Clause) :-
    ( Row = row(_, Head, cop, _, _) -> Clause = Head ; main_verb(Row, Clause) ).

subject(Rows, Id, Subject) :-
    Subject = row(_, Id, Relation, _, _),
    member(Subject, Rows),
    memberchk(Relation, [nsubj, 'nsubj:pass']).

has_object(Rows, Verb) :-
    member(row(_, Verb, Relation, _, _), Rows),
    memberchk(Relation, [obj, iobj]),
    !.
