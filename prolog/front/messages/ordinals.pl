:- encoding(utf8).
:- module(prosa_message_ordinals,
          [ with_ordinals/2             % +Nodes0, -Nodes
          ]).

/** <module> An ordinal needs no mark: it agrees as the words beside it do */

:- use_module('../../context').
:- use_module('../../morphology').
:- use_module('../../morphology/letters').
:- use_module('../../tree').
:- use_module(forms).
:- use_module(nodes).
:- use_module(words).

%!  with_ordinals(+Nodes0, -Nodes) is det.
%   Links each ordinal field, and each ordinal in figures that follows a linked determiner.
with_ordinals([Node|After], Nodes) :-
    new_node('', sym, [], [], [], Start),
    ordinals(After, Start, Node, Nodes).

ordinals([], _, Last, [Last]).
ordinals([Next|After], Previous, Node0, [Node|Nodes]) :-
    ( ordinal(Previous, Node0, Next, Node) -> true ; Node = Node0 ),
    ordinals(After, Node, Next, Nodes).

ordinal(Previous, Node0, Next, Node) :-
    field(Node0, Field, ordinal),
    (   linked(Node0, Target, _)
    ;   field(Next, Target, phrase(_, _, _))
    ;   linked(Next, Target, Class), memberchk(Class, [adjective, noun])
    ;   linked(Previous, Target, determiner)
    ;   Target = Field
    ),
    shown_features(Previous, Next, Gender, Number),
    with_text(agreeing(ordinal), Node0, Numbered),
    attributes(Numbered, Attributes),
    linked_node(x, adj, [], link(Target, adjective), written(x, Gender, Number), Attributes, Node).
ordinal(Previous, Node0, _, Node) :-
    attribute(Node0, link(Link)), Link == free,
    linked(Previous, Target, determiner),
    lemma(Node0, Word),
    ordinal_gender(Word, _),
    maplist(attribute(Node0), [gap(Gap), look(Look)]),
    phrase(word_nodes(Word, link(Target, adjective), none, [gap(Gap), look(Look)]), [Node]).

% The gender and number that the neighbours show as they are written. *A* may be a preposition.
shown_features(Previous, _, Gender, Number) :-
    written_word(Previous, Word), Word \== a,
    ( contraction_of(_, Determiner, Word) ; Determiner = Word ),
    determiner_form(Determiner, _, Gender, Number).
shown_features(_, Next, Gender, Number) :-
    written_word(Next, Word),
    \+ preposition(Word), \+ contraction_of(_, _, Word), \+ known(clause_link(Word)),
    (   adjective_reading(Word, _, only(fem, form), _)
    ->  written_features(adjective, Word, Gender, Number)
    ;   \+ noun_reading(Word, _, either, _),
        written_features(noun, Word, Gender, Number)
    ).
shown_features(Previous, _, fem, sing) :-                       % cláusula 2ª
    written_word(Previous, Word),
    ( Word == a ; noun_reading(Word, _, only(fem, lexicon), _) ).
shown_features(_, _, masc, sing).
