:- encoding(utf8).
:- module(prosa_message_phrases,
          [ field_phrase/4              % +Shape, +Node, +Around0, -Around
          ]).

/** <module> A field with the preposition and determiners before it

A value may bring an article (*a Bahia*), refuse one (*São Paulo*), or be a list whose members each
take their own.
*/

:- use_module('../../context').
:- use_module('../../grammar/pronouns').
:- use_module('../../spelling/spelling').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(forms).
:- use_module(nodes).
:- use_module(values).
:- use_module(words).

%!  field_phrase(+Shape, +Node, +Around0, -Around) is det.
%   Around0 is Before-After, the nodes around the field. In Around, its phrase is part of Before.
field_phrase(Own, Node, Before0-After, Before-After) :-
    field(Node, Field, _),
    lead(Before0, [Field], Lead, Rest),
    ( Own = list(Conjunction, Shapes) -> true ; Shapes = [Own] ),
    foldl(member_node(Node, Lead, Rest), Shapes, Members, 0, _),
    maplist(field, Members, _, Said),
    (   stands_alone(Node, Rest, After)
    ->  Governor = alone
    ;   governor(Rest, After, Field, Governor)
    ),
    (   Members = [Only], Said = [Whole]
    ->  member_phrase(Governor, Lead, Only, Phrase)
    ;   Whole = list(Conjunction, Said),
        list_phrase(Members, Conjunction, Governor, Lead, Phrase)
    ),
    shape_agreement(Whole, Agreement),
    agreement(Node, Agreement),
    reverse(Phrase, Reversed),
    append(Reversed, Rest, Before).

member_node(Node, Lead, Rest, Own, Member, Place, Next) :-
    succ(Place, Next),
    attribute(Node, look(value(Field, _, _, Case))),
    once(in_context(Own, Node, Lead, Rest, Shape, Text)),
    with_attribute(look(value(Field, Place, Text, Case)), Node, Numbered),
    with_attribute(shape(Shape), Numbered, Shaped),
    ( Place == 0 -> Member = Shaped ; with_attribute(gap([space]), Shaped, Member) ).

% in_context(+Own, +Node, +Lead, +Rest, -Shape, -Text)
in_context(phrase(_, Agreement, _), Node, _, _, phrase(name, Agreement, lower), whole) :-
    attribute(Node, link(frozen)).
in_context(phrase(Kind, agr(3, Gender, Own), Opening), _, Lead, Rest,
           phrase(Kind, agr(3, Gender, Number), Plain), counted(Number)) :-
    Kind == noun,
    quantified(Lead, Rest, Number),
    Number \== Own,
    (   Opening = determiner(Word)
    ->  determiner_kind(Word, article), Plain = plain
    ;   Plain = Opening
    ).
% After a determiner, an unknown word is more likely a shop or a product than a person.
in_context(phrase(stranger, agr(Person, both, Number), Opening), _, Lead, _,
           phrase(name, agr(Person, written, Number), Opening), whole) :-
    last(Lead, Determiner),
    kind_of(Determiner, _).
in_context(Shape, _, _, _, Shape, whole).

% In another number, *todos os*, *cada* and *um dos* would mean something else.
quantified(Lead, Rest, Number) :-
    (   member(Node, Lead)
    ;   Rest = [Node|_]
    ),
    spelt_determiner(Node, Lemma, Number),
    known(keeps_number(Lemma, Number)),
    !.
quantified([Article|_], [Preposition, Part|_], plur) :-
    written_in(plur, Article),
    lemma(Preposition, de),
    spelt_determiner(Part, Lemma, _),
    known(partitive(Lemma)).

spelt_determiner(Node, Lemma, Number) :-
    written_word(Node, Word),
    ( determiner_form(Word, Lemma, _, Number) -> true ; Lemma = Word, Number = sing ).

% A name that is part of no clause takes no article: *Destino: Bahia*; *Salvador, Bahia*.
stands_alone(Node, Before, [Next|After]) :-
    attribute(Node, followers([])),
    (   Before = [Colon|_], lemma(Colon, :)
    ->  true
    ;   \+ ( Before = [Previous|_], \+ is_mark(Previous) ),
        is_mark(Next), \+ in_series([Next|After])
    ).

is_mark(Node) :-
    attribute(Node, look(Look)),
    Look = mark(_).

in_series([Comma, Member, Next|After]) :-                       % *{a}*, {b} e {c}
    lemma(Comma, ','),
    field(Member, _, _),
    ( lemma(Next, Word), known(clause_link(Word)) -> true ; in_series([Next|After]) ).

% Governor is the preposition's node, `none`, or `apart` where it does not contract.
governor([Preposition|_], After, Field, Governor) :-
    tag(Preposition, adp),
    !,
    (   After = [Verb|_], linked(Verb, Field, verb), feature(Verb, verbform(inf))
    ->  Governor = apart                                        % antes de a loja abrir
    ;   Governor = Preposition
    ).
governor([And, Value, Article, Preposition|_], _, _, apart) :-  % entre as 9h e as 18h
    lemma(And, e), field(Value, _, _), kind_of(Article, article), tag(Preposition, adp),
    !.
governor(_, _, _, none).

contracts(Governor, Node) :-
    \+ atom(Governor),
    maplist(lemma, [Governor, Node], [Preposition, Word]),
    attributes(Node, Marks),
    \+ memberchk(fuses(no), Marks),
    contracted(Preposition, Word, Marks, _),
    !.

% Each member takes its own determiners, and its own preposition if that contracts with one of them.
list_phrase([First|Members], Conjunction, Governor, Lead, Phrase) :-
    (   Lead = [Opening|_], kind_of(Opening, Kind), Kind \== total,
        \+ ( member(Noun, Lead), tag(Noun, noun) )
    ->  Shared = [], Own = Lead, Its = Governor
    ;   Lead = [All|_], kind_of(All, total)                     % *todas as* camisas e bonés
    ->  Shared = Lead, Own = [], Its = none, agreeing_with(First, Lead)
    ;   Shared = Lead, Own = [],                                % *prezados* Ana e Rui
        ( Lead == [] -> Its = Governor ; Its = none )
    ),
    maplist(later_member(Its, Own), Members, Phrases),
    member_phrase(Its, Own, First, FirstPhrase),
    (   member([Word|_], [FirstPhrase|Phrases]), contracts(Its, Word),
        lemma(Its, Preposition), \+ known(said_once(Preposition))
    ->  added(Preposition, free, First, Again), Repeated = [Again]
    ;   Repeated = []
    ),
    ( member([_, _|_], Phrases) -> Beside = First ; Beside = none ),    % LOCADORES: Ana *e* Rui
    phrase(joined(Phrases, Conjunction, Repeated, Beside), Later),
    append([Shared, FirstPhrase, Later], Phrase).

later_member(Governor, Lead, Member, Phrase) :-
    attribute(Member, look(value(_, _, _, Case))),
    maplist(repeated(Case), Lead, Again),
    member_phrase(Governor, Again, Member, Phrase).

repeated(Case, Node, Again) :-
    copy_term(Node, Copy),
    with_attribute(gap([space]), Copy, Spaced),
    ( field(Node, _, _) -> Again = Spaced ; with_attribute(look(added(Case)), Spaced, Again) ).

joined([], _, _, _) --> [].
joined([Phrase|Phrases], Conjunction, Preposition, Beside) -->
    {   Phrases == []
    ->  added(Conjunction, frozen, Beside, Joiner)
    ;   added(',', frozen, Beside, Comma), with_attribute(gap([]), Comma, Joiner)
    },
    [Joiner], all(Preposition), all(Phrase),
    joined(Phrases, Conjunction, Preposition, Beside).

all(Nodes, List, Rest) :-
    append(Nodes, Rest, List).

member_phrase(Governor, Lead, Member, Phrase) :-
    field(Member, _, Shape),
    once(determined(Shape, Governor, Lead, Member, Phrase)),
    agreeing_with(Member, Phrase).

agreeing_with(Member, Nodes) :-
    field(Member, Field, Shape),
    ( Shape = phrase(joined(Agreement), _, _) -> true ; shape_agreement(Shape, Agreement) ),
    include(linked_to(Field), Nodes, Words),
    agreeing(Agreement, Words).

% determined(+Shape, +Governor, +Lead, +Member, -Phrase)
determined(phrase(_, _, determiner(Word)), _, [First|Lead], Member, Phrase) :-
    determiner_kind(Word, Kind),
    (   Kind == article                                         % *seu* and *a loja*: sua loja
    ->  with_text(undetermined, Member, Value)
    ;   Kind == possessive, kind_of(First, Its), memberchk(Its, [definite, indefinite]),
        Value = Member                                          % *esta* nossa história
    ),
    append([First|Lead], [Value], Phrase).
determined(phrase(_, _, determiner(Word)), Governor, Lead, Member, Phrase) :-
    attribute(Member, look(value(_, _, _, Case))),
    new_node(Word, det, [], [look(added(Case))], [], Determiner),
    (   contracts(Governor, Determiner)
    ->  with_text(undetermined, Member, Value),
        before(Value, Determiner, Own)
    ;   Own = [Member]
    ),
    without_determiners(Lead, Own, Phrase).
determined(phrase(_, _, pronoun(Word)), Governor, Lead, Member, Phrase) :-
    words(Word, [_]),
    (   atom(Governor)
    ->  Own = Member
    ;   with_relation(case, Governor, Preposition),
        attributes(Member, Attributes),
        new_node(Word, pron, [], [], [Preposition], Pronoun),
        ( pronoun_form(Pronoun, Pronoun, Form) -> true ; Form = Word ),
        new_node(Form, pron, [], [given(Word)|Attributes], [], Own)
    ),
    without_determiners(Lead, [Own], Phrase).
determined(phrase(Kind, _, _), Governor, [], Member, Phrase) :-
    Governor \== alone,
    ( Kind == place(article) ; Kind == governed, Governor \== none ),
    field(Member, Field, _),
    added(o, link(Field, determiner), Member, Plain),
    ( Governor == apart -> with_attribute(fuses(no), Plain, Article) ; Article = Plain ),
    before(Member, Article, Phrase).
determined(phrase(place(bare), _, _), _, Lead, Member, Phrase) :-
    append(Others, [Article], Lead),
    kind_of(Article, article),
    dropped(Article, [Member], Bare),
    append(Others, Bare, Phrase).
determined(_, _, Lead, Member, Phrase) :-
    append(Lead, [Member], Phrase).
