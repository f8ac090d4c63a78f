:- encoding(utf8).
:- module(prosa_feminines, [feminine_of/2, masculine_of/2]).

/** <module> The feminine of a simple noun or adjective, and the way back */

:- use_module('../context', [known/1, any_fact/1]).
:- use_module('../index', [indexed/3]).
:- use_module(letters).

%!  feminine_of(+Word, -Feminine) is det.
%   Word itself, if one form serves both genders.
feminine_of(Word, Feminine) :-
    (   known(feminine(Word, Listed))
    ->  Feminine = Listed
    ;   known(adjective(Word, Kind)), Kind \== regular
    ->  Feminine = Word
    ;   known_ending(Word, Stem, feminine_ending(_, New))
    ->  atom_concat(Stem, New, Feminine)
    ;   Feminine = Word
    ).

%!  masculine_of(+Word, -Masculine) is nondet.
%   Word would be the feminine of Masculine, if that exists: casa gives caso.
masculine_of(Word, Masculine) :-
    (   known(feminine(Masculine, Word))
    ;   sub_atom(Word, _, 1, 0, Last),
        indexed(feminine_endings, Last, _),
        ending(Word, Ending),
        known(feminine_ending(Old, Ending)),
        atom_concat(Stem, Ending, Word),
        atom_concat(Stem, Old, Masculine),
        feminine_of(Masculine, Word)
    ),
    Masculine \== Word.

feminine_endings(Last, Ending) :-
    any_fact(feminine_ending(_, Ending)),
    sub_atom(Ending, _, 1, 0, Last).
