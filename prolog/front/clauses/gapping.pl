:- encoding(utf8).
:- module(prosa_gapping,
          [ gapped/3                    % +First, +Clause, -Tree
          ]).

/** <module> A later clause that leaves out the verbs of the first, with a comma in their place */

:- use_module('../../errors').
:- use_module('../../grammar/negation').
:- use_module('../../grammar/verb_groups').
:- use_module('../../tree').
:- use_module(building).
:- use_module(simple_clauses).

%!  gapped(+First, +Clause, -Tree) is det.
%   Ana comprou um carro, e *Rui, uma moto*; casas foram destruídas, e *pessoas, desalojadas*.
gapped(First, Clause, Tree) :-
    verbs(First, Verbs),
    verbs(Clause, Own),
    dependents(Clause, Dependents0),
    maplist(with_gap_comma, Dependents0, Dependents),
    (   Own == Verbs, Own \== [], same_words(First, Clause)
    ->  exclude(in_verb_group, Dependents, Others),
        without_verb(Others, Parts),
        with_attribute(gapped(yes), Parts, Tree)
    ;   append(Auxiliaries, [_], Verbs), append(Auxiliaries, [_], Own), Auxiliaries \== [],
        Own \== Verbs, \+ negative_clause(First), \+ negative_clause(Clause)
    ->  verb_chain(Clause, Chain),
        verb_forms(Chain, Clause),
        ( feature(Clause, verbform(inf)) -> agreement(Clause, agr(3, _, sing)) ; true ),
        exclude(auxiliary, Dependents, Others),
        with_dependents(Others, Clause, Tree)
    ;   refuse("one_verb needs clauses with the same verb and adverbs, or with the same \c
                auxiliaries and no negation", [])
    ).

verbs(Clause, Lemmas) :-
    verb_chain(Clause, Chain),
    maplist(lemma, Chain, Lemmas).

with_gap_comma(Node0, Node) :-
    ( stated_role(Node0, subject) -> with_comma(Node0, Node) ; Node = Node0 ).

auxiliary(Node) :-
    relation(Node, aux).

% Adverbs and clitics have no role yet.
in_verb_group(Node) :-
    ( auxiliary(Node) ; relation(Node, compound) ; \+ stated_role(Node, _) ),
    !.

same_words(First, Clause) :-
    maplist(group_lemmas, [First, Clause], [Lemmas, Lemmas]),
    ( lacks_negation(First) -> lacks_negation(Clause) ; \+ lacks_negation(Clause) ).

group_lemmas(Clause, Lemmas) :-
    findall(Lemma, ( dependent(Clause, _, Node), in_verb_group(Node), lemma(Node, Lemma) ), All),
    msort(All, Lemmas).
