:- encoding(utf8).
:- module(prosa_memo,
          [ memo/1,                     % :Goal
            listed_at/2,                % +Fact, -Position
            forget_memos/0
          ]).

/** <module> A cache that cannot grow without bound

Tabling would keep every word that a long-running server ever saw.
*/

:- use_module(context).

:- meta_predicate memo(0).
:- dynamic answers/2.

capacity(50000).

%!  memo(:Goal) is semidet.
%   As once(Goal), remembered for the current realiser.
memo(Goal) :-
    realiser(Realiser),
    term_variables(Goal, Unknowns),
    (   answers(Realiser, Trie),
        trie_lookup(Trie, Goal, Outcome)
    ->  true
    ;   copy_term(Goal-Unknowns, Copy-Found),
        ( call(Copy) -> Outcome = Found ; Outcome = failed ),
        remember(Realiser, Goal, Outcome)
    ),
    Outcome = Unknowns.

remember(Realiser, Goal, Outcome) :-
    (   answers(Realiser, Trie),
        trie_property(Trie, value_count(Count)),
        capacity(Capacity),
        Count < Capacity
    ->  true
    ;   forget_memos,
        trie_new(Trie),
        assertz(answers(Realiser, Trie))
    ),
    trie_update(Trie, Goal, Outcome).

%!  forget_memos is det.
%   Empties the current realiser's cache.
forget_memos :-
    realiser(Realiser),
    forall(retract(answers(Realiser, Trie)), trie_destroy(Trie)).

%!  listed_at(+Fact, -Position) is det.
%   The place of Fact among the shipped facts that differ from it in the first argument, or 0.
listed_at(Fact, Position) :-
    memo(position(Fact, Position)).

position(Fact, Position) :-
    Fact =.. [Name, Word|Rest],
    Any =.. [Name, Each|Rest],
    findall(Each, prosa_lexicon:Any, Words),
    ( nth1(Position, Words, Word) -> true ; Position = 0 ).
