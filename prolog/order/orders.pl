:- encoding(utf8).
:- module(prosa_orders,
          [ rule_order/2,               % +Node, -Order
            rule_words/2,               % +Node, -Words
            only_words/3,               % +RuleSet, +Node, -Words
            phrase_shape/3,             % +RuleSet, +Node, -Shape
            orders_of_shape/3,          % +Shape, -Preferred, -Orders
            allowed_order/3,            % +RuleSet, +Node, -Order
            removed_orders/3            % +RuleSet, +Node, -Removed
          ]).

/** <module> The orders that one phrase of an arranged tree may take

Orders are enumerated for each phrase, never for the whole sentence. In an order, 0 is the head and
I is its Ith dependent. RuleSet says how much choice is left:

  | none  | only the rule-based order |
  | usage | the choices that a writer has |
  | object | the same in a verb's object, which a prepositional phrase may also precede |
  | paper | all that r1 to r6 allow |
  | free  | all that keeps a stated order, since the text of a treebank breaks every other rule |
*/

:- use_module('../context').
:- use_module('../memo').
:- use_module('../tree').
:- use_module(constraints).
:- use_module(preference).
:- use_module(roles, [group/2]).

% Past this many orders or parts, the search gets the constraints instead.
most_orders(720).
most_parts(14).

%!  rule_words(+Node, -Words) is det.
%   The words of Node's phrase in the rule-based order.
rule_words(Node, Words) :-
    only_words(none, Node, Words).

%!  only_words(+RuleSet, +Node, -Words) is semidet.
%   The words of Node's phrase, if RuleSet allows just one order of them.
only_words(RuleSet, Node, Words) :-
    phrase_words(Node, RuleSet, Words, []).

phrase_words(Node, RuleSet, Words, Rest) :-
    dependents(Node, Dependents),
    word(Node, Word),
    (   Dependents == []
    ->  Words = [Word|Rest]
    ;   RuleSet \== free,
        shape(Node, Shape),
        memo(single_order(RuleSet, Shape, Order)),
        Table =.. [dependents|Dependents],
        ordered_words(Order, Word, Table, RuleSet, Words, Rest)
    ).

ordered_words([], _, _, _, Rest, Rest).
ordered_words([Position|Order], Head, Table, RuleSet, Words, Rest) :-
    (   Position == 0
    ->  Words = [Head|More]
    ;   arg(Position, Table, Node),
        phrase_words(Node, RuleSet, Words, More)
    ),
    ordered_words(Order, Head, Table, RuleSet, More, Rest).

%!  rule_order(+Node, -Order) is det.
rule_order(Node, Order) :-
    phrase_orders(none, Node, Order, _).

single_order(RuleSet, Shape, Order) :-
    orders_of_shape(RuleSet-Shape, Order, Orders),
    Orders = orders([_]).

% The shipped rules see roles alone, so phrases of one shape share their orders. A part with no
% ranks is then just its role. The groups of ordered/1 are numbered afresh, since their names vary
% with their words.
shape(Node, Shape) :-
    ( setting(own_ordering_rules) -> Seen = words ; Seen = roles ),
    ( tag(Node, verb) -> Role = verb ; Role = head ),
    place(Node, place(_, _, _, Ranks)),
    dependents(Node, Dependents),
    parts(Dependents, Node, Role, Ranks, Seen, [], Shape).

parts(Nodes, Node, Role, Ranks, Seen, Groups0, [Part|Parts]) :-
    (   Ranks == [], Seen == roles
    ->  Part = Role, Groups = Groups0
    ;   Part = part(Role, Renumbered, Word),
        ( Seen == roles -> Word = (-) ; seen_word(Node, Word) ),
        foldl(renumbered, Ranks, Renumbered, Groups0, Groups)
    ),
    (   Nodes = [Next|Later]
    ->  place(Next, place(NextRole, _, NextRanks, _)),
        parts(Later, Next, NextRole, NextRanks, Seen, Groups, Parts)
    ;   Parts = []
    ).

whole_part(Shown, Part) :-
    ( atom(Shown) -> Part = part(Shown, [], -) ; Part = Shown ).

seen_word(Node, word(Lemma, Tag, Opening)) :-
    lemma(Node, Lemma),
    tag(Node, Tag),
    (   ( has_dependent(Node, case) ; Tag == adp, \+ relation(Node, case) )
    ->  Opening = preposition
    ;   Opening = none
    ).

renumbered(Group-Rank, Number-Rank, Groups0, Groups) :-
    union([Group], Groups0, Groups),
    append(_, [Group|Older], Groups),
    !,
    length(Older, Number).

phrase_orders(RuleSet, Node, Preferred, Orders) :-
    phrase_shape(RuleSet, Node, Shape),
    orders_of_shape(Shape, Preferred, Orders).

%!  phrase_shape(+RuleSet, +Node, -Shape) is det.
%   Shape is all that the orders of Node's phrase depend on.
phrase_shape(Asked, Node, RuleSet-Shape) :-
    (   Asked == free, attribute(Node, orders(Stricter))
    ->  RuleSet = Stricter
    ;   Asked == usage, relation(Node, obj)
    ->  RuleSet = object
    ;   RuleSet = Asked
    ),
    shape(Node, Shape).

%!  orders_of_shape(+Shape, -Preferred, -Orders) is det.
%   Preferred is the rule-based order. Orders is orders(List), or constraints(Before, Apart) with
%   pairs of positions: one somewhere before the other, and one never directly before the other.
orders_of_shape(RuleSet-Shape, Preferred, Orders) :-
    memo(found_orders(RuleSet, Shape, Preferred, Orders)).

found_orders(RuleSet, Shape, Preferred, Orders) :-
    maplist(whole_part, Shape, Parts),
    shape_orders(RuleSet, Parts, Preferred, Orders).

shape_orders(none, Parts, Preferred, orders([Preferred])) :-
    !,
    preferred_order(Parts, Preferred).
shape_orders(free, Parts, Preferred, Orders) :-
    !,
    Table =.. [parts|Parts],
    (   setting(own_ordering_rules), own_rule_applies(Table)
    ->  shape_orders(paper, Parts, Preferred, Orders)
    ;   preferred_order(Parts, Preferred),
        stated_pairs(Table, Before),
        Orders = constraints(Before, [])
    ).
shape_orders(object, Parts, Preferred, Orders) :-
    !,
    shape_orders(usage, Parts, Preferred, Usual),
    (   Usual = orders(Allowed), Allowed = [_, _|_]
    ->  Table =.. [parts|Parts],
        findall(Order, ( member(Each, Allowed), object_shifted(Table, Each, Order) ), Shifted),
        append(Allowed, Shifted, Repeated),
        list_to_set(Repeated, All),
        Orders = orders(All)
    ;   Orders = Usual
    ).
shape_orders(RuleSet, Parts, Preferred, Orders) :-
    preferred_order(Parts, Preferred),
    Table =.. [parts|Parts],
    run_ends(Preferred, Table, Core, Runs),
    fixed_pairs(RuleSet, Table, Core, Before),
    (   few_extensions(Core, Before, Extensions)
    ->  findall(Order,
                ( member(Extension, Extensions),
                  foldl(with_run(Runs), Extension, Order, []),
                  ( Order == Preferred -> true ; \+ violation(Table, Order, _) ) ),
                Allowed),
        Orders = orders(Allowed)
    ;   findall(A-B, ( select(A, Core, Others), member(B, Others), \+ nextto(A, B, Preferred),
                       once(violation(Table, [A, B], _)) ), Apart),
        findall(A-B, ( nextto(A, B, Preferred), \+ subset([A, B], Core) ), Chains, Before),
        Orders = constraints(Chains, Apart)
    ).

% A phrase listed in the object may be the verb's own, and then it may come before an object that
% is heavy without it: pede *ao juiz* a prisão do réu.
object_shifted(Table, Usual, [Phrase|Object]) :-
    select(Phrase, Usual, Object),
    parts_at([Phrase|Object], Table, [part(other_phrase, [], _)|Parts]),
    \+ last(Object, 0),
    \+ ( member(Part, Parts), group(Part, edge) ),
    own_pairs(Table, Usual, Before),
    \+ memberchk(_-Phrase, Before),
    \+ user_violation(Table, [Phrase|Object], _).

% A phrase that the user has a rule for is held to the shipped rules too, as it is in a clause.
own_rule_applies(Table) :-
    functor(Table, _, Count),
    Last is Count - 1,
    numlist(0, Last, Positions),
    (   own_pairs(Table, Positions, [_|_])
    ;   select(A, Positions, Others), member(B, Others), user_violation(Table, [A, B], _)
    ;   most_orders(Most), limit(Most, permutation(Positions, Order)), user_violation(Table, Order, _)
    ),
    !.

% In a run of parts that never move, such as a long list, only the first and the last need
% comparing with the others. Runs pairs the first of each run with the parts between the two.
run_ends([], _, [], []).
run_ends([Position|Positions], Table, [Position|Core], Runs) :-
    (   pinned(Table, Position)
    ->  inside_run(Positions, Table, Inside, Rest),
        Runs = [Position-Inside|More]
    ;   Rest = Positions, Runs = More
    ),
    run_ends(Rest, Table, Core, More).

inside_run([Position, Next|Positions], Table, [Position|Inside], Rest) :-
    pinned(Table, Position),
    pinned(Table, Next),
    !,
    inside_run([Next|Positions], Table, Inside, Rest).
inside_run(Rest, _, [], Rest).

pinned(Table, Position) :-
    parts_at([Position], Table, [Part]),
    once(( group(Part, edge) ; group(Part, frame) )).

with_run(Runs, Position, [Position|Order], Rest) :-
    ( memberchk(Position-Inside, Runs) -> append(Inside, Rest, Order) ; Order = Rest ).

few_extensions(Positions, Before, Extensions) :-
    length(Positions, Length),
    length(Before, Pairs),
    (   Pairs =:= Length * (Length - 1) // 2
    ->  Extensions = [Positions]
    ;   most_parts(MostParts),
        Length =< MostParts,
        most_orders(Most),
        TooMany is Most + 1,
        findall(Order, limit(TooMany, extension(Positions, Before, Order)), Extensions),
        \+ length(Extensions, TooMany)
    ).

%!  allowed_order(+RuleSet, +Node, -Order) is multi.
allowed_order(RuleSet, Node, Order) :-
    phrase_orders(RuleSet, Node, Preferred, Orders),
    (   Orders = orders(Allowed)
    ->  member(Order, Allowed)
    ;   Orders = constraints(Before, Apart),
        extension(Preferred, Before, Order),
        \+ ( nextto(A, B, Order), memberchk(A-B, Apart) )
    ).

%!  removed_orders(+RuleSet, +Node, -Removed) is semidet.
%   Removed pairs the first rule that an order breaks with that order, for each one that is not
%   allowed. Fails for a phrase of more than seven parts.
removed_orders(RuleSet, Node, Removed) :-
    shape(Node, Shape),
    maplist(whole_part, Shape, Parts),
    length(Parts, Length),
    Length =< 7,
    phrase_orders(RuleSet, Node, Preferred, Orders),
    ( RuleSet == usage, Orders = orders(Allowed) -> true ; Allowed = [Preferred] ),
    Table =.. [parts|Parts],
    findall(Rule-(A-B),
            ( earlier(Preferred, A, B), once(fixing_rule(RuleSet, Table, A, B, Rule)) ),
            Pairs),
    keysort(Pairs, ByRule),
    findall(Rule-Order,
            ( permutation(Preferred, Order),
              \+ memberchk(Order, Allowed),
              once(( broken(ByRule, Order, Rule), Rule \== usage
                   ; violation(Table, Order, Rule)
                   ; broken(ByRule, Order, Rule) ))
            ),
            Removed).

broken(Pairs, Order, Rule) :-
    member(Rule-(A-B), Pairs),
    earlier(Order, B, A).
