:- encoding(utf8).
:- module(prosa_message_figures,
          [ figure_shape/4,             % +Value, +Specs, -Shape, -Texts
            written_count/2,            % +Text, -Shape
            numeral/1,                  % +Word
            ordinary_numbers/2          % +Specs, -Range
          ]).

/** <module> The shapes and texts of numbers, amounts, dates and times in a message */

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../index').
:- use_module('../../input/scalars').
:- use_module('../../morphology/two_endings').
:- use_module('../../text').
:- use_module('../../values/calendar').
:- use_module('../../values/durations').
:- use_module('../../values/quantities').
:- use_module('../../values/readings').
:- use_module(words, [preposition/1]).

:- lexicon(messages).

%!  figure_shape(+Value, +Specs, -Shape, -Texts) is semidet.
%   Value is one of:
%
%     | number(N, Places)         | Places are the decimals that it was written with, or 0 |
%     | date(Date), time(Time)    | |
%     | hour(Time)                | the time that follows a date: *às 9h05* |
%     | seconds(N)                | a duration |
%     | ago(Seconds, Date, Today) | Seconds is `none` if only the day is known |
figure_shape(number(Written, Places), Specs, Shape, Texts) :-
    scalar_value(number, Written, Amount),
    number_shape(Amount, Places, Specs, Shape, Texts).
figure_shape(date(Written), Specs, Shape, Texts) :-
    ( scalar_value(date, Written, Date) -> true ; refuse("its year is before 1000", []) ),
    ( memberchk(style(Style), Specs) -> true ; Style = long ),
    item_shape(date(Date, Style), Shape, Texts).
figure_shape(time(Written), _, Shape, Texts) :-
    scalar_value(time, Written, Time),
    item_shape(time(Time), Shape, Texts).
figure_shape(hour(Written), _, verbatim, [Text]) :-
    scalar_value(time, Written, Time),
    hour_text(Time, Text).
figure_shape(seconds(Seconds), Specs, Shape, Texts) :-
    options([scaled|Specs], Options),
    item_shape(duration(Seconds, seconds, Options), Shape, Texts).
figure_shape(ago(Seconds, Written, Today), Specs, Shape, Texts) :-
    maplist(scalar_value(date), [Written, Today], [From, To]),
    time_since(Seconds, From, To, Amount, Unit),
    options(Specs, Own),
    (   memberchk(after(Word), Specs), preposition(Word)
    ->  Options = [governed-[]|Own]
    ;   Options = Own
    ),
    item_shape(ago(Amount, Unit, Options), Shape, Texts).

number_shape(Amount, _, Specs, ordinal, Texts) :-
    memberchk(ordinal, Specs),
    !,
    ( integer(Amount) -> true ; refuse("an ordinal is a whole number", []) ),
    options(Specs, Options),
    quantity(Amount, Options, quantity(_, _, _, Style)),
    maplist(ordinal_text(Amount, Style), [masc, fem, masc, fem], [sing, sing, plur, plur], Own),
    Own = [Him, Her, Men, Women],
    maplist(both_endings, [Him, Men], [Her, Women], Both),
    append(Own, Both, Texts).
number_shape(Amount, _, Specs, Shape, Texts) :-
    options(Specs, Options),
    member(Spec, Specs),
    amount(Spec, Amount, Options, Item),
    !,
    item_shape(Item, Shape, Texts).
number_shape(Amount, Places, Specs, number(Number, Traits), [Label, Masculine, Feminine]) :-
    options(Specs, Options),
    (   Options == []
    ->  with_places(Amount, Places, Quantity),
        once(label(Amount, Places, Specs, Label))
    ;   quantity(Amount, Options, Quantity),
        Label = Masculine
    ),
    quantity_number(Quantity, Number),
    findall(Trait, trait(Trait, Quantity, Specs), Traits),
    quantity_text(Quantity, masc, Masculine),
    ( arg(4, Quantity, words) -> quantity_text(Quantity, fem, Feminine) ; Feminine = Masculine ).

label(Amount, 0, _, Label) :-                                   % pedido *12345*
    integer(Amount),
    atom_number(Label, Amount).
label(Amount, Places, Specs, Label) :-                          % R$ *9,90*
    ( memberchk(priced, Specs) -> Least is max(2, Places) ; Least = Places ),
    with_places(Amount, Least, Quantity),
    quantity_text(Quantity, masc, Label).

with_places(Amount, Least, quantity(Shown, Places, 0, digits)) :-
    quantity(Amount, [], quantity(Shown, Needed, _, _)),
    Places is max(Least, Needed).

options(Specs, Options) :-
    findall(Option-[], ( member(Option, Specs), number_option(Option) ), Options).

number_option(words).
number_option(words(_)).
number_option(scaled).
number_option(abs).
number_option(decimals(_)).
number_option(currency(_)).

amount(money, Amount, Options, money(Amount, Options)).
amount(percent, Amount, Options, percent(Amount, Options)).
amount(unit(Unit), Amount, Options, measure(Amount, Unit, Options)).
amount(duration(Unit), Amount, Options, duration(Amount, Unit, Options)).

trait(one, quantity(1, 0, 0, _), _).
trait(none, quantity(0, _, _, _), Specs) :- memberchk(nenhum, Specs).
trait(noun, Quantity, Specs) :- \+ memberchk(kept, Specs), takes_de(Quantity).
trait(millions, Quantity, _) :- once(( in_millions(Quantity) ; takes_de(Quantity) )).
trait(words, quantity(_, _, _, words), _).
trait(count, _, Specs) :- memberchk(count, Specs).
trait(quantity, _, Specs) :-
    once(( member(Spec, Specs), ( number_option(Spec) ; Spec == nenhum ) )).

item_shape(Item, phrase(Kind, agr(3, Gender, Number), plain), [Text]) :-
    value_reading(Item, Text, Gender, Number, Article),
    ( Article == governed -> Kind = governed ; Kind = amount ).

%!  ordinary_numbers(+Specs, -Range) is det.
%   Numbers of at least the size Least that are no multiple of Round differ only in their digits,
%   if they share their sign and decimals. So Python asks about one, and puts in the digits of the
%   others. Where Specs can spell a number out, Round is 1, so that none is ordinary.
ordinary_numbers(Specs, [Least, Round, Thousands, Point]) :-
    ordinary_range(Least, Usual, Thousands, Point),
    (   member(Spec, [words, words(_), scaled, ordinal, duration(_)]), memberchk(Spec, Specs)
    ->  Round = 1
    ;   Round = Usual
    ).

%!  written_count(+Text, -Shape) is semidet.
%   Text is a count as some other program wrote it: *1,2 mil*, *1 200*, *10+*, *três*.
written_count(Text, number(Number, Traits)) :-
    lower(Text, Lower),
    words(Lower, [First|Others]),
    ( figures(First, "+~>k") -> true ; numeral(First) ),
    forall(member(Word, Others), continues_count(Word)),
    (   Others == []
    ->  written_number(First, Number), Traits = []
    ;   Number = plur,
        last(Others, Last),
        ( scale_noun(Last) -> Traits = [noun, millions] ; Traits = [] )
    ).

continues_count(Word) :-
    ( figures(Word, "") -> sub_atom(Word, 0, 3, After, _), After \== 1 ; numeral(Word) ).
continues_count(e).

figures(Word, Signs) :-
    split_string(Word, "", Signs, [Bare]),
    string_code(1, Bare, First),
    code_type(First, digit),
    split_string(Bare, "", "0123456789.,", [""]).

%!  numeral(+Word) is semidet.
numeral(Word) :-
    indexed(numeral, Word, _).

numeral(Word, Value) :-
    ( any_fact(cardinal_name(Value, One, Other)) ; any_fact(scale(Value, One, Other)) ),
    member(Word, [One, Other]).
