:- encoding(utf8).
:- module(prosa_durations,
          [ duration_text/6,            % +Amount, +Unit, +Options, -Text, -Gender, -Number
            ago_text/4,                 % +Amount, +Unit, +Options, -Text
            joined_by/3,                % +Conjunction, +Texts, -Text
            time_since/5,               % +Seconds, +Date, +Today, -Amount, -Unit
            time_between/4              % +Date, +Later, -Amount, -Unit
          ]).

/** <module> Lengths of time, and how long ago something was */

:- use_module('../context').
:- use_module('../errors').
:- use_module(calendar).
:- use_module(quantities).

:- lexicon('syntax/calendar').

%!  duration_text(+Amount, +Unit, +Options, -Text, -Gender, -Number) is det.
%   Options are number options. 1.5 years are *1 ano e 6 meses*. No larger unit is used, as a
%   contract has *30 meses*, unless it is `scaled`: 150 minutes are then *2 horas e 30 minutos*.
duration_text(Signed, Unit, Options, Text, Gender, Number) :-
    (   ( Signed >= 0 ; memberchk(abs-_, Options) )
    ->  Amount is abs(Signed)
    ;   refuse("a duration is 0 or more; add the option abs to drop its sign", [])
    ),
    once(( units(All), append(_, [Unit-Size|Smaller], All) )),
    (   selectchk(scaled-_, Options, Plain)
    ->  Units = All
    ;   Units = [Unit-Size|Smaller], Plain = Options
    ),
    Total is Amount * Size,
    (   ( Total =:= 0 ; memberchk(decimals(_)-_, Options) )
    ->  Pieces = [Amount-Unit]
    ;   pieces(Units, Total, Pieces)
    ),
    maplist(piece_text(Plain), Pieces, Texts, [Gender|_], [First|Others]),
    ( Others == [] -> quantity_number(First, Number) ; Number = plur ),
    joined_by(e, Texts, Text).

% Units that add up, from the largest, each with its size in the smallest.
units([days-86400, hours-3600, minutes-60, seconds-1]).
units([weeks-7, days-1]).
units([years-12, months-1]).

pieces([Unit-Size|Units], Total, Pieces) :-
    ( Units == [] -> Count = Total ; Count is floor(Total rdiv Size) ),
    Rest is Total - Count * Size,
    ( Count =:= 0 -> Pieces = More ; Pieces = [Count-Unit|More] ),
    ( Rest =:= 0 -> More = [] ; pieces(Units, Rest, More) ).

piece_text(Options, Count-Unit, Text, Gender, Quantity) :-
    once(known(time_unit(Unit, Noun))),
    amount_text(measure(Count, Noun, Options), Text, Gender, Quantity).

%!  joined_by(+Conjunction, +Texts, -Text) is det.
joined_by(_, [Text], Text) :- !.
joined_by(Conjunction, Texts, Text) :-
    once(append(Earlier, [Last], Texts)),
    atomic_list_concat(Earlier, ', ', Start),
    atomic_list_concat([Start, Conjunction, Last], ' ', Text).

%!  ago_text(+Amount, +Unit, +Options, -Text) is det.
%   *ontem*, *há cerca de 3 dias*, or for an Amount below zero, *daqui a 3 dias*. With the option
%   `governed`, it follows a preposition: de *3 dias atrás*.
ago_text(Amount, Unit, Options, Text) :-
    findall(Adverb, member(adv(Adverb)-_, Options), Adverbs),
    (   Adverbs == [], known(time_ago(Unit, Amount, Word))
    ->  Text = Word
    ;   duration_text(Amount, Unit, [abs-[]|Options], Duration, _, _),
        (   Amount < 0 -> append(['daqui a'|Adverbs], [Duration], Words)
        ;   memberchk(governed-_, Options) -> append(Adverbs, [Duration, atrás], Words)
        ;   append([há|Adverbs], [Duration], Words)
        ),
        atomic_list_concat(Words, ' ', Text)
    ).

%!  time_since(+Seconds, +Date, +Today, -Amount, -Unit) is det.
%   Within a day, in whole hours or minutes. Seconds is `none` if only the dates are known.
time_since(Seconds, Date, Today, Amount, Unit) :-
    (   number(Seconds), abs(Seconds) < 86400
    ->  ( abs(Seconds) < 3600 -> Unit-Size = minutes-60 ; Unit-Size = hours-3600 ),
        Amount is truncate(Seconds rdiv Size)
    ;   time_between(Date, Today, Amount, Unit)
    ).

%!  time_between(+Date, +Later, -Amount, -Unit) is det.
%   In whole years, or else months, or else days. Refuses a date that does not exist.
time_between(Date, Later, Amount, Unit) :-
    maplist(day_number, [Date, Later], [From, To]),
    ( From =< To -> whole_months(Date, Later, Months) ; whole_months(Later, Date, Months) ),
    (   Months >= 12 -> Unit = years, Amount is sign(To - From) * (Months // 12)
    ;   Months >= 1 -> Unit = months, Amount is sign(To - From) * Months
    ;   Unit = days, Amount is To - From
    ).

whole_months(date(Year0, Month0, Day0), date(Year, Month, Day), Months) :-
    ( Day < Day0 -> Unfinished = 1 ; Unfinished = 0 ),
    Months is (Year - Year0) * 12 + Month - Month0 - Unfinished.

day_number(date(Year, Month, Day), Number) :-
    date_text(date(Year, Month, Day), numeric, _, _),
    date_time_stamp(date(Year, Month, Day, 0, 0, 0, 0, -, -), Seconds),
    Number is round(Seconds / 86400).
