:- encoding(utf8).
:- module(prosa_series,
          [ series_link/3,              % +Conjunction, +Options, -Link
            series_phrase/6,            % +Members, +Conjunction, +Options, +Use, +Scope, -Tree
            modified_list/5             % +List, +Items, +Use, +Scope, -Tree
          ]).

/** <module> Lists with any conjunction, and what is said of a whole list */

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(building).
:- use_module(modifiers).
:- use_module(noun_phrases).
:- use_module(scope).
:- use_module(stated_features).

%!  series_link(+Conjunction, +Options, -Link) is det.
%   Link is as in coordinated/3. Three dots part the halves of a correlative: `nem ... nem`.
series_link(Conjunction, Options, link(First, Last, Mark)) :-
    ( memberchk(mark(Stated)-_, Options) -> Mark = Stated ; Mark = usual ),
    (   member(Dots, ['...', '…']),
        atomic_list_concat([Before, After|More], Dots, Conjunction)
    ->  (   More == [], trimmed(Before, First), trimmed(After, Last)
        ->  true
        ;   refuse(refused, _{word: Conjunction},
                   "a correlative has two halves, as in 'tanto ... quanto', not ~q", [Conjunction])
        )
    ;   First = none, Last = Conjunction
    ).

trimmed(Text, Trimmed) :-
    words(Text, [Word|Words]),
    atomic_list_concat([Word|Words], ' ', Trimmed).

%!  series_phrase(+Members, +Conjunction, +Options, +Use, +Scope, -Tree) is det.
series_phrase(Members, Conjunction, Options, Use, Scope, Tree) :-
    series_link(Conjunction, Options, Link),
    (   Use = after(Preposition), memberchk(one_preposition-_, Options),
        Members = [Leading|Stated], maplist(fits_after(Preposition), Stated, Later)
    ->  joined_phrases(Link, [Leading|Later], governed(Preposition), Scope, List),
        before_the_list(Preposition, List, Tree)
    ;   joined_phrases(Link, Members, Use, Scope, Tree)
    ).

% A preposition that contracts is not parted from an article. A place drops its own (*no Pará, Bahia
% e Acre*), and any other has the preposition repeated.
fits_after(Preposition, Member, Fitted) :-
    unnamed(Member, Items),
    (   is_list(Items), words(Preposition, Words), last(Words, Last), known(contraction(Last, o, _))
    ->  \+ memberchk(det(definite)-_, Items),
        (   memberchk(place(_)-_, Items), \+ memberchk(det(_)-_, Items)
        ->  Fitted = [det(none)-[]|Items]
        ;   Fitted = Member
        )
    ;   Fitted = Member
    ).

% *com tanto A quanto B*: the one preposition stands outside the correlative too.
before_the_list(Preposition, List0, Tree) :-
    dependents(List0, Dependents0),
    maplist(after_preposition, Dependents0, Dependents),
    with_dependents(Dependents, List0, List),
    with_preposition(Preposition, List, Tree).

after_preposition(Node0, Node) :-
    ( relation(Node0, cc) -> with_role(prelude, Node0, Node) ; Node = Node0 ).

%!  modified_list(+List, +Items, +Use, +Scope, -Tree) is det.
%   Items are said of all of List, and agree with it: *o pai e a mãe aflitos*. A determiner goes
%   with the first member alone: *os direitos e deveres*.
modified_list(List0, Items, Use, Scope, Tree) :-
    (   member(Item, Items), feature_item(Item)
    ->  refuse("a list takes its gender and number from its members; state them there", [])
    ;   true
    ),
    partition(determiner_item, Items, Determiners, Others),
    with_determiners(Determiners, List0, List),
    noun_phrase(List, Use, Scope, Plain),
    sort(2, @=<, Others, InOrder),
    modifiers(InOrder, head(none, none, none), Scope, Modifiers, []),
    maplist(shared, Modifiers, Shared),
    attach_all(Shared, Plain, Tree).

with_determiners([], List, List) :- !.
with_determiners(Determiners, List0, List) :-
    List0 =.. [Name, [Named|Members]|Rest],
    unnamed(Named, Items),
    (   is_list(Items)
    ->  append(Determiners, Items, First)
    ;   refuse("a determiner of a list needs a noun as the first member", [])
    ),
    (   Name == and -> List = series([First|Members], e, [one_preposition-[]])
    ;   Name == or -> List = series([First|Members], ou, [one_preposition-[]])
    ;   List =.. [Name, [First|Members]|Rest]
    ).

shared(Node0, Node) :-
    relation(Node0, Relation),
    (   nth1(Turn, [amod, nmod, acl, appos], Relation)
    ->  place(Node0, place(_, _, Ranks, OwnRanks)),
        ( Ranks == [] -> Key = Turn ; Key = 0 ),
        with_place(place(shared_modifier, Key, [], OwnRanks), Node0, Placed),
        with_attribute(modifies(list), Placed, Node)
    ;   Node = Node0
    ).
