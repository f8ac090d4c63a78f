:- encoding(utf8).
:- module(prosa_calendar,
          [ month_names/2,              % +Unused, -Names
            date_text/4,                % +Date, +Style, -Text, -Gender
            time_text/3,                % +Time, -Text, -GrammaticalNumber
            hour_text/2                 % +Time, -Text
          ]).

/** <module> Dates and times of day */

:- use_module('../context').
:- use_module('../errors').
:- use_module('../morphology').

:- lexicon('syntax/calendar').
:- lexicon('syntax/contractions').

%!  month_names(+Unused, -Names) is det.
%   Names holds Number-Name for each month, so that Python can read dates in tables.
month_names(_, Names) :-
    findall(Number-Name, any_fact(month_name(Number, Name)), Names).

%!  date_text(+Date, +Style, -Text, -Gender) is det.
%   Style is `long`, or a date style of the input language. Refuses a date that does not exist.
date_text(date(Year, Month, Day), Style, Text, Gender) :-
    (   between(1, 9999, Year),
        days_in(Year, Month, Days)
    ->  (   between(1, Days, Day)
        ->  true
        ;   refuse("there is no day ~d in month ~d of ~d, which has ~d days",
                   [Day, Month, Year, Days])
        )
    ;   refuse("a date is year (1 to 9999), month (1 to 12) and day, not ~d, ~d, ~d",
               [Year, Month, Day])
    ),
    once(known(month_name(Month, Name))),
    ( Day =:= 1 -> Shown = '1º' ; Shown = Day ),
    weekday(date(Year, Month, Day), Weekday, WeekdayGender),
    styled(Style, fields(Year, Month, Day, Name, Shown, Weekday), Format, Arguments),
    format(atom(Text), Format, Arguments),
    ( memberchk(Style, [weekday, full]) -> Gender = WeekdayGender ; Gender = masc ).

styled(long, fields(Year, _, _, Month, Day, _), "~w de ~w de ~d", [Day, Month, Year]).
styled(day_month, fields(_, _, _, Month, Day, _), "~w de ~w", [Day, Month]).
styled(month_year, fields(Year, _, _, Month, _, _), "~w de ~d", [Month, Year]).
styled(weekday, fields(_, _, _, _, _, Weekday), "~w", [Weekday]).
styled(full, fields(Year, _, _, Month, Day, Weekday), "~w, ~w de ~w de ~d",
       [Weekday, Day, Month, Year]).
styled(numeric, fields(Year, Month, Day, _, _, _), "~`0t~d~2+/~`0t~d~3+/~d", [Day, Month, Year]).

days_in(Year, 2, Days) :-
    !,
    ( Year mod 4 =:= 0, ( Year mod 100 =\= 0 ; Year mod 400 =:= 0 ) -> Days = 29 ; Days = 28 ).
days_in(_, Month, Days) :-
    between(1, 12, Month),
    ( memberchk(Month, [4, 6, 9, 11]) -> Days = 30 ; Days = 31 ).

weekday(date(Year, Month, Day), Name, Gender) :-
    date_time_stamp(date(Year, Month, Day, 0, 0, 0, 0, -, -), Seconds),
    Number is (round(Seconds / 86400) + 3) mod 7 + 1,           % 1970 began on a Thursday
    once(known(weekday_name(Number, Name, Gender))).

%!  time_text(+Time, -Text, -GrammaticalNumber) is det.
%   *15h*, *9h05*. The number is that of the article: *à 1h*, *às 15h*.
time_text(time(Hour, Minute), Text, Number) :-
    (   ( between(0, 23, Hour), between(0, 59, Minute) ; Hour-Minute == 24-0 )
    ->  true
    ;   refuse("a time is hour (0 to 23) and minute (0 to 59), not ~d, ~d", [Hour, Minute])
    ),
    (   Minute =:= 0
    ->  format(atom(Text), "~dh", [Hour])
    ;   format(atom(Text), "~dh~|~`0t~d~2+", [Hour, Minute])
    ),
    ( Hour < 2 -> Number = sing ; Number = plur ).

%!  hour_text(+Time, -Text) is det.
%   The time that follows a date: *às 15h*.
hour_text(Time, Text) :-
    time_text(Time, Hour, Number),
    inflect(o, det, [gender(fem), number(Number)], Article),
    once(known(contraction(a, Article, Fused))),
    atomic_list_concat([Fused, Hour], ' ', Text).
