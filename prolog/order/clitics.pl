:- encoding(utf8).
:- module(prosa_clitics,
          [ clause_opening/3,           % +Node, +Outer, -Opening
            with_clitics/6              % +Clitics, +Register, +Opening, +Freedom, +Node0, -Node
          ]).

/** <module> Unstressed pronouns, and the verb that they lean on

What precedes a verb group is a `pause` (the start, or a comma), an `attractor` (a negation, an
adverb, *que*...), or any other `word`.
*/

:- use_module('../context').
:- use_module('../grammar/pronouns').
:- use_module('../grammar/verb_groups').
:- use_module('../tree').
:- use_module(orders).
:- use_module(roles, [role_group/2]).

%!  clause_opening(+Node, +Outer, -Opening) is det.
%   What precedes the clause that Node heads. Outer is what precedes the clause of its head.
clause_opening(Node, Outer, Opening) :-
    relation(Node, Relation),
    (   has_dependent(Node, mark)
    ->  (   verb_chain(Node, [First|_]), feature(First, verbform(fin))
        ->  Opening = attractor                                 % que *me* viu
        ;   Opening = word                                      % para ver-*me*
        )
    ;   Relation == conj
    ->  (   \+ has_dependent(Node, cc)
        ->  Opening = pause
        ;   Outer == attractor                                  % que chegou e *me* viu
        ->  Opening = attractor
        ;   Opening = word
        )
    ;   Relation == xcomp
    ->  Opening = word
    ;   ( Relation == ccomp ; Relation == acl, relative_clause(Node) )
    ->  Opening = attractor
    ;   has_dependent(Node, cc)                                 % Mas *se* enganou.
    ->  Opening = word
    ;   Opening = pause
    ).

%!  with_clitics(+Clitics, +Register, +Opening, +Freedom, +Node0, -Node) is det.
%   Node has each clitic before or after one of its verbs. With Freedom `free`, or a `lin` on the
%   clitic, it stays a dependent of Node0, and joins whichever of its verbs it comes to follow.
with_clitics([], _, _, _, Node, Node).
with_clitics([Clitic|Clitics], Register, Opening, Freedom, Node0, Node) :-
    clitic(Clitic, Form),
    ( memberchk(Form, [o, a, os, as]) -> Kind = vowel ; Kind = consonant ),
    verb_chain(Node0, Chain),
    maplist(verb_form, Chain, Forms),
    before_verb(Opening, Node0, Before),
    (   attribute(Node0, pronoun_side(Stated)) -> stated_place(Stated, Forms, Host, Side)
    ;   place(Register, Kind, Forms, Before, Host, Side) -> true
    ;   Host = 0, Side = before
    ),
    (   ( Freedom == free ; lin(Clitic, _) ; Host == 0 )
    ->  findall(Id, ( member(Verb, Chain), may_host(Verb, Kind), id(Verb, Id) ), Hosts),
        leaning(Clitic, Form, Side, after(Hosts), Leaning),
        with_hosts(Node0, Hosting),
        attached(Leaning, Hosting, Node1)
    ;   leaning(Clitic, Form, Side, Side, Leaning),
        nth1(Host, Chain, Verb),
        on_verb(Verb, Leaning, Node0, Hosting),
        with_attribute(orders(usage), Hosting, Node1)
    ),
    with_clitics(Clitics, Register, Opening, Freedom, Node1, Node).

% After an auxiliary, Brazilian usage leaves the pronoun free (*tinha se tornado*), except *o*.
may_host(Verb, Kind) :-
    ( relation(Verb, aux) -> Kind == vowel ; true ).

% The speller knows a verb by its id.
with_hosts(Node0, Node) :-
    dependents(Node0, Dependents0),
    maplist(with_id, [Node0|Dependents0], [Node1|Dependents]),
    with_dependents(Dependents, Node1, Node).

with_id(Node0, Node) :-
    (   word(Node0, word(Form, Lemma, Tag, Marks)), ( Tag == verb ; Tag == aux )
    ->  id(Node0, Id),
        with_word(word(Form, Lemma, Tag, [id(Id)|Marks]), Node0, Node)
    ;   Node = Node0
    ).

% A treebank whose lemma is *lo* writes the verb whole before it, in tokenised text.
leaning(Clitic, Form, Side, Spelling, Leaning) :-
    ( Side == before -> Role = proclitic ; Role = enclitic ),
    word(Clitic, word(Written, Lemma, Tag, Marks0)),
    ( Written == Form -> Marks = Marks0 ; Marks = [token(Written)|Marks0] ),
    place(Clitic, place(_, _, Ranks, OwnRanks)),
    with_place(place(Role, 0, Ranks, OwnRanks), Clitic, Placed),
    with_word(word(Form, Lemma, Tag, [clitic(Spelling)|Marks]), Placed, Leaning).

on_verb(Verb, Clitic, Node0, Node) :-
    (   same_term(Verb, Node0)
    ->  place(Clitic, place(Role, Key, _, OwnRanks)),
        place(Verb, place(_, _, _, Ranks)),
        with_place(place(Role, Key, Ranks, OwnRanks), Clitic, Beside),
        attached(Beside, Node0, Node)
    ;   place(Clitic, place(Role, Key, _, OwnRanks)),
        with_place(place(Role, Key, [], OwnRanks), Clitic, Moved),
        with_attribute(orders(usage), Verb, Bare),
        attached(Moved, Bare, Host),
        dependents(Node0, Dependents0),
        once(( append(Earlier, [Each|Later], Dependents0), same_term(Each, Verb) )),
        append(Earlier, [Host|Later], Dependents),
        with_dependents(Dependents, Node0, Node)
    ).

attached(Clitic, Verb0, Verb) :-
    dependents(Verb0, Dependents0),
    append(Dependents0, [Clitic], Dependents),
    with_dependents(Dependents, Verb0, Verb).

before_verb(Opening, Node, Before) :-
    (   has_role(Node, [early_adverb, negation], _)
    ->  Before = attractor
    ;   nearest_phrase(Node, Nearest)
    ->  rule_words(Nearest, Words),
        (   last(Words, word(',', _, punct, _))
        ->  Before = pause
        ;   (   Opening == attractor
            ;   has_role(Node, [question_word, relative_word], _)
            ;   attracting(Nearest)
            )
        ->  Before = attractor
        ;   Before = word
        )
    ;   Before = Opening
    ).

% The last phrase before the verb group, in the rule-based order.
nearest_phrase(Node, Nearest) :-
    rule_order(Node, Order),
    append(Before, [0|_], Order),
    reverse(Before, Backwards),
    dependents(Node, Dependents),
    member(Position, Backwards),
    nth1(Position, Dependents, Nearest),
    stated_role(Nearest, Role),
    role_group(Role, Group),
    ( Role == relative_word ; Role \== degree, memberchk(Group, [subject, frame, object]) ),
    !.

has_role(Node, Roles, Dependent) :-
    dependent(Node, _, Dependent),
    stated_role(Dependent, Role),
    memberchk(Role, Roles),
    !.

attracting(Subject) :-
    ( Word = Subject ; dependent(Subject, _, Word), dependents(Word, []) ),
    lemma(Word, Lemma),
    ( tag(Word, pron), known(attracts_clitic(Lemma)) ; known(negative_word(Lemma)) ).

verb_form(Verb, Name) :-
    verbal(Verb, verbal(Form, _, _, Voice, _)),
    (   Form == part, Voice == pass
    ->  Name = passive
    ;   Form == inf, word(Verb, word(Written, _, _, _)), \+ sub_atom(Written, _, 1, 0, r)
    ->  Name = inflected_infinitive
    ;   Name = Form
    ).

stated_place(first, _, 1, before).                              % não *se* pode dizer
stated_place(Side, Forms, Main, Side) :-
    Side \== first,
    once(( append(Verbs, Participles, Forms), subtract(Participles, [part, passive], []),
           ( Side == before -> Participles \= [part|_] ; true ) )),
    length(Verbs, Main).

% place(+Register, +Kind, +Forms, +Before, -Host, -Side): the first rule that applies. Forms are
% those of the chain of verbs, and Host is a position in it.
place(_, vowel, Forms, _, Main, after) :-                       % vai comprá-los
    last(Forms, inf),
    length(Forms, Main).
place(standard, consonant, Forms, _, Main, before) :-           % vai me ver, tinha me visto
    Forms = [_, _|_],
    \+ last(Forms, passive),
    length(Forms, Main).
place(Register, Kind, Forms, Before, Host, Side) :-             % o tinha visto, lhe foi dado
    append(Others, [Last], Forms),
    Others \== [],
    (   memberchk(Last, [part, passive])
    ;   Last == ger, Register == standard, Others = [fin], Before \== pause
    ),
    place(Register, Kind, Others, Before, Host, Side).
place(_, _, Forms, _, Main, after) :-                           % vai ver-me, está lendo-o
    Forms = [_, _|_],
    length(Forms, Main).
place(_, _, [_], pause, 1, after).                              % viram-na
place(_, _, [_], attractor, 1, before).                         % não a viu
place(_, _, [ger], _, 1, after).                                % saiu, deixando-a
place(_, _, [inflected_infinitive], _, 1, before).              % para o verem
place(standard, _, [_], _, 1, before).                          % o menino me viu
place(formal, _, [_], _, 1, after).                             % o menino viu-a
