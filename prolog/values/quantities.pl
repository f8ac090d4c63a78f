:- encoding(utf8).
:- module(prosa_quantities,
          [ quantity/3,                 % +Number, +Options, -Quantity
            quantity_number/2,          % +Quantity, -GrammaticalNumber
            written_number/2,           % +Numeral, -GrammaticalNumber
            scale_noun/1,               % +Word
            quantity_text/3,            % +Quantity, +Gender, -Text
            takes_de/1,                 % +Quantity
            in_millions/1,              % +Quantity
            ordinary_range/4,           % -Least, -Round, -Thousands, -Point
            said_twice/2,               % +Options, -InDigits
            amount_text/4               % +Value, -Text, -Gender, -Quantity
          ]).

/** <module> Counts, money, percentages and measures

A quantity is quantity(Amount, Places, Power, Style): Amount times 10^Power, shown with Places
decimals, in `words` or `digits`. All arithmetic is exact.
*/

:- use_module('../context').
:- use_module('../errors').
:- use_module('../morphology').
:- use_module('../text').
:- use_module('../limits').
:- use_module(numerals).

:- lexicon('syntax/units').

%!  quantity(+Number, +Options, -Quantity) is det.
%   Options is a checked list of number options.
quantity(Number, Options, Quantity) :-
    quantity(Number, Options, as_needed, Quantity).

quantity(Number, Options, Usual, quantity(Amount, Places, Power, Style)) :-
    ( memberchk(abs-_, Options) -> Signed is abs(Number) ; Signed = Number ),
    ( in_words(Signed, Options) -> Style = words ; Style = digits ),
    (   memberchk(decimals(Stated)-_, Options)
    ->  ( Stated >= 0 -> within_limit(decimals, Stated) ; refuse("decimals must be 0 or more", []) )
    ;   Stated = none
    ),
    (   memberchk(scaled-_, Options),
        scaled(Signed, Stated, Amount, Power)
    ->  ( Stated == none -> needed_places(Amount, Places) ; Places = Stated )
    ;   Power = 0,
        once(( member(Places, [Stated, Usual]), integer(Places) ; needed_places(Signed, Places) )),
        rounded(Signed, Places, Amount)
    ).

% Newspapers write *duas* and *dez*, but *11*.
in_words(Number, Options) :-
    (   memberchk(words-_, Options)
    ->  true
    ;   memberchk(words(Most)-_, Options), integer(Number), between(0, Most, Number)
    ).

% Rounding can carry into the next scale: 999.960 is *1 milhão*.
scaled(Number, Stated, Amount, Power) :-
    abs(Number) >= 1000,
    ( Stated == none -> Places = 1 ; Places = Stated ),
    any_fact(scale(Power, _, _)),
    rounded(Number rdiv 10^Power, Places, Amount),
    abs(Amount) < 1000,
    !.

rounded(Number, Places, Rounded) :-
    Rounded is round(Number * 10^Places) rdiv 10^Places.

needed_places(Number, Places) :-
    between(0, 20, Places),
    Shifted is Number * 10^Places,
    ( integer(Shifted) ; Places =:= 20 ),
    !.

%!  quantity_number(+Quantity, -GrammaticalNumber) is det.
%   Singular between zero and two, as the number is shown.
quantity_number(quantity(Amount, _, Power, _), Number) :-
    ( Power =:= 0, Amount =\= 0, abs(Amount) < 2 -> Number = sing ; Number = plur ).

%!  written_number(+Numeral, -GrammaticalNumber) is det.
%   The same for a numeral as it is written: *um*, *1,5*, *duzentos*.
written_number(Numeral, Number) :-
    (   known(singular_numeral(Numeral))
    ->  Number = sing
    ;   atomic_list_concat(Parts, ',', Numeral),
        \+ sub_atom(Numeral, _, _, _, '.'),
        atomic_list_concat(Parts, '.', Decimal),
        catch(atom_number(Decimal, Amount), error(_, _), fail)
    ->  quantity_number(quantity(Amount, _, 0, digits), Number)
    ;   Number = plur
    ).

%!  scale_noun(+Word) is semidet.
%   Word is *milhão*, *milhões* or a larger scale. Unlike *mil*, these are masculine nouns.
scale_noun(Word) :-
    ( known(scale(Power, Word, _)) ; known(scale(Power, _, Word)) ),
    Power >= 6,
    !.

% Quantity ends in *milhão* or the like, so that what it counts takes *de*.
ends_in_noun(quantity(Amount, Places, Power, Style)) :-
    (   Power >= 6
    ->  true
    ;   Style == words, Power =:= 0, Places =:= 0, Amount =\= 0, Amount mod 10^6 =:= 0
    ).

%!  takes_de(+Quantity) is semidet.
%   Quantity is read with *milhão* or the like at its end, even in digits: *2.000.000 de pessoas*.
takes_de(quantity(Amount, Places, Power, _)) :-
    ends_in_noun(quantity(Amount, Places, Power, words)).

%!  in_millions(+Quantity) is semidet.
%   Quantity begins with a number of *milhões* or more, which are masculine.
in_millions(quantity(Amount, _, Power, Style)) :-
    ( Power >= 6 -> true ; Style == words, abs(Amount) >= 10^6 ).

%!  quantity_text(+Quantity, +Gender, -Text) is det.
quantity_text(Quantity, Gender, Text) :-
    phrase(( sign(Quantity), unsigned(Quantity, Gender) ), Words),
    signed_text(Words, Text).

signed_text(Words, Text) :-
    (   Words = [-|Rest]
    ->  atomic_list_concat(Rest, ' ', Unsigned),
        atom_concat(-, Unsigned, Text)
    ;   atomic_list_concat(Words, ' ', Text)
    ).

sign(quantity(Amount, _, _, Style)) -->
    ( { Amount >= 0 } -> [] ; { Style == words } -> [menos] ; [-] ).

unsigned(quantity(Amount, Places, Power, Style), Gender) -->
    { Size is abs(Amount) },
    (   { Style == digits }
    ->  { digits(Size, Places, Digits) }, [Digits], scale(Power, Size)
    ;   { Places =:= 0 }
    ->  { Whole is Size * 10^Power }, cardinal(Whole, Gender)
    ;   { Power >= 6 -> Agreeing = masc ; Agreeing = Gender },
        decimal_words(Size, Places, Agreeing), scale(Power, Size)
    ).

scale(0, _) --> !.
scale(Power, Size) --> { scale_name(Power, Size, Name) }, [Name].

digits(Size, Places, Digits) :-
    Whole is truncate(Size),
    grouped(Whole, Grouped),
    (   Places =:= 0
    ->  Digits = Grouped
    ;   Fraction is (Size - Whole) * 10^Places,
        format(atom(Digits), "~w,~|~`0t~d~*+", [Grouped, Fraction, Places])
    ).

grouped(Whole, Text) :-
    (   Whole < 1000
    ->  format(atom(Text), "~d", [Whole])
    ;   divmod(Whole, 1000, Higher, Group),
        grouped(Higher, Start),
        format(atom(Text), "~w.~|~`0t~d~3+", [Start, Group])
    ).

%!  ordinary_range(-Least, -Round, -Thousands, -Point) is det.
%   In digits, the rules here tell apart only the sizes below Least, and the multiples of Round.
ordinary_range(2, 1000000, '.', ',').

%!  said_twice(+Options, -InDigits) is semidet.
%   Options ask for digits and then words, as contracts do. InDigits are those for the digits.
said_twice(Options, InDigits) :-
    memberchk(digits-_, Options),
    selectchk(words-_, Options, InDigits).

%!  amount_text(+Value, -Text, -Gender, -Quantity) is det.
%   Value is money(N, Options), percent(N, Options) or measure(N, Unit, Options).
amount_text(Value, Text, Gender, Quantity) :-
    Value =.. Terms,
    last(Terms, Options),
    said_twice(Options, InDigits),
    !,
    in_digits_and_words(Value, InDigits, Text, Gender, Quantity).
amount_text(Value, Text, Gender, Quantity) :-
    phrase(amount(Value, Gender, Quantity), Words),
    signed_text(Words, Text).

% *30 (trinta) dias*, but *2% (dois por cento)* and *5 kg (cinco quilos)*
in_digits_and_words(Value, InDigits, Text, Gender, Quantity) :-
    Value =.. Terms,
    once(append(Start, [Options], Terms)),
    delete(Options, digits-_, InWords),
    (   Value = measure(Number, Unit, _), unit(Unit, noun, _, _)
    ->  amount_text(measure(Number, Unit, InDigits), Plain, Gender, Quantity),
        quantity_text(Quantity, Gender, Digits),
        atom_concat(Digits, Rest, Plain),
        quantity(Number, InWords, Spelt),
        quantity_text(Spelt, Gender, Words)
    ;   maplist(text_with(Start), [InDigits, InWords], [Digits, Words], [_, Gender], [Quantity, _]),
        Rest = ''
    ),
    format(atom(Text), "~w (~w)~w", [Digits, Words, Rest]).

text_with(Start, Options, Text, Gender, Quantity) :-
    append(Start, [Options], Terms),
    Value =.. Terms,
    amount_text(Value, Text, Gender, Quantity).

amount(money(Number, Options), Gender, Quantity) -->
    { currency(Options, Symbol, Noun, Gender, Places),
      quantity(Number, Options, Places, Quantity) },
    sign(Quantity),
    (   { Quantity = quantity(_, _, _, digits) }
    ->  [Symbol], unsigned(Quantity, masc)
    ;   { Quantity = quantity(Amount, _, 0, words) }
    ->  { Whole is truncate(abs(Amount)), Fraction is abs(Amount) - Whole },
        with_fraction(Whole, Fraction, Noun, Gender)
    ;   with_unit(Quantity, Noun, Gender)
    ).
amount(percent(Number, Options), masc, Quantity) -->
    { quantity(Number, Options, Quantity) },
    sign(Quantity),
    (   { Quantity = quantity(_, _, 0, digits) }
    ->  with_symbol(Quantity, '%')
    ;   unsigned(Quantity, masc), [por, cento]
    ).
amount(measure(Number, Unit, Options), Gender, Quantity) -->
    { quantity(Number, Options, Quantity), unit(Unit, Kind, Noun, Gender) },
    sign(Quantity),
    (   { Kind == symbol, ( Quantity = quantity(_, _, _, digits) ; Noun == none ) }
    ->  with_symbol(Quantity, Unit)
    ;   with_unit(Quantity, Noun, Gender)
    ).

currency(Options, Symbol, Noun, Gender, Places) :-
    ( memberchk(currency(Stated)-_, Options) -> upcase_atom(Stated, Code) ; Code = 'BRL' ),
    (   known(currency(Code, Symbol, Noun, Gender, Places))
    ->  true
    ;   findall(Known, any_fact(currency(Known, _, _, _, _)), Codes),
        refuse_unknown(currency, Code, Codes)
    ).

with_fraction(Whole, 0, Noun, Gender) --> !, with_unit(quantity(Whole, 0, 0, words), Noun, Gender).
with_fraction(0, Fraction, Noun, _) -->
    !,
    (   { known(coin_fraction(Places, Name)), Count is Fraction * 10^Places, integer(Count) }
    ->  with_unit(quantity(Count, 0, 0, words), Name, masc),
        ( { Places > 2 } -> [de, Noun] ; [] )
    ;   { refuse("money in words has at most 4 decimals", []) }
    ).
with_fraction(Whole, Fraction, Noun, Gender) -->
    with_fraction(Whole, 0, Noun, Gender), [e], with_fraction(0, Fraction, Noun, Gender).

with_symbol(Quantity, Symbol) -->
    (   { Quantity = quantity(_, _, 0, digits), known(tight_unit(Symbol)) }
    ->  { phrase(unsigned(Quantity, masc), [Digits]), atom_concat(Digits, Symbol, Joined) },
        [Joined]
    ;   unsigned(Quantity, masc), link(Quantity), [Symbol]
    ).

with_unit(Quantity, Noun, Gender) -->
    { quantity_number(Quantity, Number),
      inflect(Noun, noun, [gender(Gender), number(Number)], Form) },
    unsigned(Quantity, Gender), link(Quantity), [Form].

link(Quantity) --> ( { ends_in_noun(Quantity) } -> [de] ; [] ).

% A unit that is not listed is a noun if it looks like one (*saca*), or else a symbol (*kPa*).
unit(Unit, Kind, Noun, Gender) :-
    (   known(unit_name(Unit, Noun, Gender))
    ->  Kind = symbol
    ;   atom_chars(Unit, Letters),
        Letters = [_, _, _|_],
        lower(Unit, Unit),
        forall(member(Letter, Letters), ( Letter @>= a, Letter \== '²', Letter \== '³'
                                        ; Letter == ' ' )),
        once(( member(Vowel, [a, e, i, o, u, ê, ã]), memberchk(Vowel, Letters) ))
    ->  Kind = noun,
        noun_reading(Unit, Noun, Reading, _),
        ( Reading == either -> Gender = masc ; arg(1, Reading, Gender) )
    ;   Kind = symbol, Noun = none, Gender = masc
    ).
