:- encoding(utf8).
:- module(prosa_limits,
          [ within_limit/2              % +Name, +Amount
          ]).

/** <module> How large an input may be */

:- use_module(errors).

limit(nesting, 50, "levels of nesting").
limit(list_items, 200, "items in one phrase").
limit(members, 1000, "members in one list").
limit(options, 300, "options of one_of in one sentence or paragraph").
limit(size, 10000, "items and words in one sentence or paragraph").
limit(characters, 10000, "characters in one text").
limit(letters, 200, "characters in one lemma").
limit(digits, 33, "digits in a number").
limit(decimals, 20, "decimals").

%!  within_limit(+Name, +Amount) is det.
%   Refuses an Amount that is past the limit Name.
within_limit(Name, Amount) :-
    limit(Name, Most, What),
    (   Amount =< Most
    ->  true
    ;   refuse(limit, _{}, "past the limit of ~d ~w", [Most, What])
    ).
