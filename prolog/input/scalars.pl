:- encoding(utf8).
:- module(prosa_scalars,
          [ scalar_value/3,             % +Type, +Term, -Value
            clean_word/1                % +Term
          ]).

/** <module> Words, text, exact numbers, dates and times */

:- use_module('../errors').
:- use_module('../limits').

%!  scalar_value(+Type, +Term, -Value) is semidet.
%   Value is Term as a scalar of Type: an atom on one line, an integer or rational, date(Y, M, D)
%   or time(H, M).
scalar_value(lemma, Term, Lemma) :-
    \+ number(Term),
    one_line(Term, letters, Lemma).
scalar_value(text, Term, Text) :-
    ( number(Term) -> atom_string(Term, Written) ; Written = Term ),
    one_line(Written, characters, Text).
scalar_value(number, Term, Number) :-
    exact(Term, Number),
    Whole is truncate(abs(Number)),
    ( Whole < 10^15 -> true ; atom_length(Whole, Digits), within_limit(digits, Digits) ).
scalar_value(whole, Term, Whole) :-
    scalar_value(number, Term, Whole),
    integer(Whole).
scalar_value(date, Term, date(Year, Month, Day)) :-
    (   fields(Term, "-", [Year, Month, Day])
    ->  true
    ;   fields(Term, "/", [Day, Month, Year])
    ),
    Year >= 1000.
scalar_value(time, Term, time(Hour, Minute)) :-
    fields(Term, ":", [Hour, Minute|Seconds]),
    \+ Seconds = [_, _|_].

%!  clean_word(+Term) is semidet.
%   Term is a short atom that needs no cleaning, as most lemmas are.
clean_word(Term) :-
    atom(Term),
    atom_length(Term, Length),
    Length > 0, Length =< 40,
    breaks(Breaks),
    split_string(Term, Breaks, " ", [Plain]),
    string_length(Plain, Length).

% A float stands for the decimal that was typed, so 2.675 rounds up.
exact(Term, Term) :-
    rational(Term),
    !.
exact(Term, Number) :-
    float(Term),
    float_class(Term, Class),
    memberchk(Class, [zero, subnormal, normal]),
    atom_string(Term, Shortest),
    split_string(Shortest, "e", "+", [Mantissa|Exponent]),
    split_string(Mantissa, ".", "", [Whole, Fraction]),
    string_concat(Whole, Fraction, Digits),
    number_string(Integer, Digits),
    string_length(Fraction, Places),
    ( Exponent = [Text] -> number_string(Power, Text) ; Power = 0 ),
    Shift is Power - Places,
    ( Shift >= 0 -> Number is Integer * 10^Shift ; Number is Integer rdiv 10^(-Shift) ).

fields(Term, Separator, Numbers) :-
    ( atom(Term) ; string(Term) ),
    !,
    split_string(Term, Separator, " ", Fields),
    maplist(digits_number, Fields, Numbers).

digits_number(Text, Number) :-
    string_codes(Text, Codes),
    length(Codes, Length),
    between(1, 4, Length),
    forall(member(Code, Codes), between(0'0, 0'9, Code)),
    number_codes(Number, Codes).

% A line break in a value would shift the lines of the output, so it becomes a space.
one_line(Term, Limit, Text) :-
    atomic(Term),
    Term \== [],
    atom_length(Term, Length),
    ( Length < 100 -> true ; within_limit(Limit, Length) ),
    breaks(Breaks),
    (   split_string(Term, Breaks, " ", [Plain]),
        string_length(Plain, Length)
    ->  ( atom(Term) -> Text = Term ; atom_string(Text, Plain) )
    ;   atom_codes(Term, Codes),
        string_codes(Breaks, BreakCodes),
        phrase(folded([0' |BreakCodes], start, Folded), Codes),
        atom_codes(Text, Folded)
    ),
    ( Text == '' -> refuse("a word or text is empty", []) ; true ).

breaks("\n\r\t\v\f\x1C\\x1D\\x1E\\x85\\x2028\\x2029\").

folded(Blanks, State, Folded) -->
    [Code],
    !,
    (   { memberchk(Code, Blanks) }
    ->  { State == start -> Next = start ; Next = gap },
        folded(Blanks, Next, Folded)
    ;   { State == gap -> Folded = [0' , Code|Rest] ; Folded = [Code|Rest] },
        folded(Blanks, word, Rest)
    ).
folded(_, _, []) --> [].
