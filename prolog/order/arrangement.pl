:- encoding(utf8).
:- module(prosa_arrangement,
          [ arranged/3                  % +RuleSet, +Tree, -Arranged
          ]).

/** <module> From a tree that agrees to one that is ready to be ordered

Each word gets its form and its role, and dependents are sorted by their turn in their slots. Two
kinds of word leave their heads: a clitic goes to its verb, and a relative pronoun to the front of
its clause.
*/

:- use_module('../context').
:- use_module('../grammar/inflection').
:- use_module('../grammar/pronouns').
:- use_module('../grammar/verb_groups').
:- use_module('../tree').
:- use_module(clitics).
:- use_module(slots).
:- use_module(units).

%!  arranged(+RuleSet, +Tree, -Arranged) is det.
%   RuleSet is as in orders.pl. Under `free`, a model places the clitics, unless a register is
%   stated.
arranged(RuleSet, Tree, Arranged) :-
    (   setting(default(register, Register))
    ->  Freedom = fixed
    ;   Register = standard,
        ( RuleSet == free -> Freedom = free ; Freedom = fixed )
    ),
    inflected(Tree, Tree, Inflected),
    arranged(Inflected, style(Register, Freedom, Register), pause, Whole),
    ( RuleSet == none -> Arranged = Whole ; loosened(Whole, Arranged) ).

% arranged(+Node0, +Style, +Opening, -Node): Node0 is inflected. Opening is as in clitics.pl.
arranged(Node0, Style0, Outer, Node) :-
    place(Node0, place(_, _, Ranks, OwnRanks)),
    fill(Ranks, []),
    fill(OwnRanks, []),
    dependents(Node0, Stated),
    (   Stated == []
    ->  Node = Node0
    ;   style(Node0, Style0, Style),
        (   heads_clause(Node0)
        ->  clause_opening(Node0, Outer, Opening),
            clause_dependents(Node0, Dependents),
            placed(Dependents, clause, Node0, Style, Opening, Clitics, Node1),
            Style = style(Register, Freedom, _),
            with_clitics(Clitics, Register, Opening, Freedom, Node1, Node)
        ;   placed(Stated, phrase, Node0, Style, Outer, _, Node)
        )
    ).

% A register holds for the clauses inside its own, but not for the next sentence.
style(Node, style(Outer, Freedom, Usual), Style) :-
    (   attribute(Node, register(Stated))
    ->  Style = style(Stated, fixed, Usual)
    ;   relation(Node, parataxis)
    ->  Style = style(Usual, Freedom, Usual)
    ;   Style = style(Outer, Freedom, Usual)
    ).

placed(Dependents0, Kind, Head0, Style, Opening, Clitics, Head) :-
    arranged_dependents(Dependents0, Kind, Head0, Style, Opening, Clitics, Others),
    ( Clitics == [] -> Setting = Kind ; Setting = clause_with_clitic ),
    keyed(Others, Head0, Setting, Keyed),
    (   Others = [_, _|_]
    ->  keysort(Keyed, Sorted), pairs_values(Sorted, Dependents)
    ;   Dependents = Others
    ),
    with_dependents(Dependents, Head0, Head).

arranged_dependents([], _, _, _, _, [], []).
arranged_dependents([Node0|Nodes], Kind, Head, Style, Opening, Clitics, Others) :-
    inflected(Node0, Head, Inflected),
    arranged(Inflected, Style, Opening, Node),
    (   Kind == clause, tag(Node, pron), \+ stated_role(Node, _), clitic(Node, _)
    ->  Clitics = [Node|MoreClitics], Others = MoreOthers
    ;   Clitics = MoreClitics, Others = [Node|MoreOthers]
    ),
    arranged_dependents(Nodes, Kind, Head, Style, Opening, MoreClitics, MoreOthers).

keyed([], _, _, []).
keyed([Node|Nodes], Head, Setting, [Key-Node|Keyed]) :-
    place(Node, place(Role, Key, _, _)),
    (   nonvar(Role)
    ->  fill(Key, 0)
    ;   slot(Node, Head, Setting, Role, Found),
        fill(Key, Found)
    ),
    keyed(Nodes, Head, Setting, Keyed).

clause_dependents(Node, Dependents) :-
    dependents(Node, Stated),
    relation(Node, Relation),
    (   ( Relation == acl, relative_clause(Node) ; Relation == conj, stated_role(Node, _) ),
        \+ ( member(Own, Stated), ( opens_relative(Own) ; relative_phrase(Own) ) ),
        raised(Stated, Pronoun, Rest)
    ->  Raised = [Pronoun|Rest]
    ;   Raised = Stated
    ),
    (   has_dependent(Node, mark), verb_chain(Node, [First|_]), feature(First, verbform(inf))
    ->  maplist(apart_from_preposition, Raised, Dependents)
    ;   Dependents = Raised
    ).

% *o livro que ela disse que comprou*
raised(Dependents0, Pronoun, Dependents) :-
    select(Clause0, Dependents0, Clause, Dependents),
    ( relation(Clause0, ccomp) ; relation(Clause0, xcomp) ),
    dependents(Clause0, Inner0),
    (   select(Pronoun, Inner0, Inner), opens_relative(Pronoun), \+ lin(Pronoun, _)
    ->  true
    ;   raised(Inner0, Pronoun, Inner)
    ),
    !,
    with_dependents(Inner, Clause0, Clause).

opens_relative(Node) :-
    ( stated_role(Node, Role) -> Role == relative_word ; feature(Node, prontype(rel)) ).

% *Antes de o sol nascer*: the preposition belongs to the clause, so it does not contract.
apart_from_preposition(Node0, Node) :-
    (   relation(Node0, nsubj), \+ has_dependent(Node0, case)
    ->  dependents(Node0, Dependents0),
        maplist(with_attribute(fuses(no)), [Node0|Dependents0], [Node1|Dependents]),
        with_dependents(Dependents, Node1, Node)
    ;   Node = Node0
    ).
