:- encoding(utf8).
:- module(prosa_index, [indexed/3]).

/** <module> Looking a word up among facts that are not filed under it */

:- use_module(memo).

:- meta_predicate indexed(2, +, -).

%!  indexed(:Relation, +Key, -Values:list) is semidet.
%   Values are those of call(Relation, Key, Value), in order, of which there is at least one.
%   All the pairs of Relation are found once, for the current realiser.
indexed(Relation, Key, Values) :-
    memo(index(Relation, Index)),
    trie_lookup(Index, Key, Values).

index(Relation, Index) :-
    findall(Key-Value, call(Relation, Key, Value), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    trie_new(Index),
    forall(member(Key-Values, Groups), trie_insert(Index, Key, Values)).
