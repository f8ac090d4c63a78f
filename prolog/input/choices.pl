:- encoding(utf8).
:- module(prosa_choices,
          [ with_picks/3,               % +Picks, :Goal, -Choices
            picked/2                    % +Options, -Option
          ]).

/** <module> one_of/1: which option of each choice the grammar is to say this time

Ranking asks for a sentence once for each option. A choice's name stays the same between those
requests: it is made of its options, and of how many like it came before.
*/

:- use_module(complaints).
:- use_module('../limits').

:- meta_predicate with_picks(+, 0, -).

%!  with_picks(+Picks, :Goal, -Choices) is semidet.
%   Picks has Name-Number for the choices that do not take their first option, which is number 0.
%   Choices has Name-Count for each choice that Goal met, in order.
with_picks(Picks, Goal, Choices) :-
    b_setval(prosa_choices, met([], 0, Picks)),
    once(Goal),
    b_getval(prosa_choices, met(Met, _, _)),
    b_setval(prosa_choices, none),
    foldl(named_choice, Met, [], Choices).

named_choice(choice(_, Name, Count), Choices, [Name-Count|Choices]).

%!  picked(+Options, -Option) is det.
%   The option of one_of(Options) to say. Outside with_picks/3 it is the first.
picked(Options, Option) :-
    ( is_list(Options), Options = [First|_] -> true ; complain(options, one_of(Options)) ),
    (   nb_current(prosa_choices, met(Met, Total0, Picks))
    ->  length(Options, Count),
        Total is Total0 + Count,
        within_limit(options, Total),
        variant_sha1(Options, Hash),
        aggregate_all(count, member(choice(Hash, _, _), Met), Earlier),
        atomic_list_concat([Hash, Earlier], -, Name),
        b_setval(prosa_choices, met([choice(Hash, Name, Count)|Met], Total, Picks)),
        ( memberchk(Name-Number, Picks) -> nth0(Number, Options, Option) ; Option = First )
    ;   Option = First
    ).
