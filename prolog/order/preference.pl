:- encoding(utf8).
:- module(prosa_preference,
          [ preferred_order/2           % +Parts, -Order
          ]).

/** <module> The rule-based order: the template's, moved as little as the user requires */

:- use_module('../context').
:- use_module('../errors').
:- use_module('../memo').
:- use_module(constraints).
:- use_module(rules).
:- use_module(template).

%!  preferred_order(+Parts, -Order) is det.
%   Order lists positions in Parts, from 0.
preferred_order(Parts, Order) :-
    Table =.. [parts|Parts],
    template_order(Parts, Template),
    (   ( setting(own_ordering_rules) ; against_stated(Table, Template) )
    ->  required_order(Table, Template, Required),
        unforbidden_order(Table, Required, Order)
    ;   Order = Template
    ).

template_order(Parts, Order) :-
    findall(Number-Position, ( nth0(Position, Parts, part(Role, _, _)), slot(Role, Number) ),
            Numbered),
    keysort(Numbered, Sorted),
    pairs_values(Sorted, Usual),
    ( memberchk(part(separator, _, _), Parts) -> separated(Usual, Parts, Order) ; Order = Usual ).

slot(Role, Number) :-
    (   memo(slot_number(Role, Found))
    ->  Number = Found
    ;   refuse(rule, _{}, "nothing places the role ~w; give it a slot in order/template.pl", [Role])
    ).

% A comma or a colon never ends a sentence, so the root's go before its last parts.
separated(Usual, Parts, Order) :-
    append(Before, [0|After], Usual),
    partition(playing([separator], Parts), After, Separators, Others),
    partition(playing([closing, final], Parts), Others, Ends, Middle0),
    interleaved(Middle0, Separators, Middle),
    append([Before, [0|Middle], Ends], Order),
    !.

playing(Roles, Parts, Position) :-
    nth0(Position, Parts, part(Role, _, _)),
    memberchk(Role, Roles).

interleaved([], Separators, Separators).
interleaved([Part|Parts], Separators, Order) :-
    (   length(Parts, Later), length(Separators, Count), Count > Later
    ->  Separators = [Separator|Rest],
        Order = [Separator, Part|More]
    ;   Rest = Separators,
        Order = [Part|More]
    ),
    interleaved(Parts, Rest, More).

against_stated(Table, Order) :-
    stated_pairs(Table, Stated),
    member(A-B, Stated),
    earlier(Order, B, A),
    !.

% What the input states outranks a user's rule, and ordered/1 outranks an adjective's position.
required_order(Table, Template, Order) :-
    stated_pairs(Table, Stated),
    findall(A-B, ( earlier(Template, A, B), parts_at([A, B], Table, [First, Second]),
                   once(( settled(stated, First, Second) ; settled(stated, Second, First) )) ),
            Sides),
    own_pairs(Table, Template, Wanted),
    findall(A-B, ( member(A-B, Wanted), \+ memberchk(B-A, Stated), \+ memberchk(B-A, Sides) ), Own),
    (   moved(Template, Own, _),
        member(Pairs, [[Stated, Own, Sides], [Stated, Sides], [Stated]]),
        append(Pairs, Before),
        moved(Template, Before, Order)
    ->  true
    ;   refuse("the ordering rules contradict each other, or an order that is stated", [])
    ).

moved(Template, Before, Order) :-
    foldl(place(Before, Template, []), Template, [], Reversed),
    reverse(Reversed, Order).

% A part is placed after all that must precede it. Fails on a cycle.
place(Before, Template, Waiting, Position, Placed0, Placed) :-
    (   memberchk(Position, Placed0)
    ->  Placed = Placed0
    ;   \+ memberchk(Position, Waiting),
        findall(Earlier, member(Earlier-Position, Before), Needed),
        intersection(Template, Needed, InOrder),
        foldl(place(Before, Template, [Position|Waiting]), InOrder, Placed0, Placed1),
        Placed = [Position|Placed1]
    ).

% Where a user's rule forbids the order, the nearest one that breaks no rule takes its place.
unforbidden_order(Table, Usual, Order) :-
    (   user_violation(Table, Usual, Rule)
    ->  (   member(RuleSet, [usage, paper]),
            fixed_pairs(RuleSet, Table, Usual, Before),
            aggregate_all(min(Swaps, Other),
                          ( limit(5040, extension(Usual, Before, Other)),
                            \+ violation(Table, Other, _),
                            swaps(Usual, Other, Swaps) ),
                          min(_, Nearest))
        ->  Order = Nearest
        ;   refuse("the rule ~w allows no order of a phrase", [Rule])
        )
    ;   Order = Usual
    ).

swaps(Order, Other, Swaps) :-
    aggregate_all(count, ( earlier(Order, A, B), once(earlier(Other, B, A)) ), Swaps).
