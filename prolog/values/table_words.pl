:- encoding(utf8).
:- module(prosa_table_words,
          [ table_words/2               % +Kind, -Words
          ]).

/** <module> The words by which Python reads the headings and cells of a table */

:- use_module('../context').
:- use_module('../morphology').

:- lexicon('syntax/calendar').
:- lexicon('syntax/tables').
:- lexicon('syntax/units').

%!  table_words(+Kind, -Words) is det.
%   For `currencies` and `measures`, each of Words is a unit and its spellings, its symbol first.
table_words(Kind, Words) :-
    findall(Word, table_word(Kind, Word), Words).

table_word(totals, Word) :-
    any_fact(total_label(Word)).
table_word(scales, Word) :-
    any_fact(heading_scale(Word)).
table_word(initials, [Initial, Usual, Rival, Word]) :-
    any_fact(rival_initials(Initial, Usual, Rival, Word)).
table_word(currencies, [Code, Symbol, Code, Noun, Plural]) :-
    any_fact(currency(Code, Symbol, Noun, _, _)),
    plural(Noun, Plural).
table_word(measures, [Symbol, Symbol, Noun, Plural]) :-
    ( any_fact(unit_name(Symbol, Noun, _)) ; any_fact(time_unit(_, Noun)), Symbol = Noun ),
    plural(Noun, Plural).

plural(Noun, Plural) :-
    inflect(Noun, noun, [number(plur)], Plural).
