:- encoding(utf8).
:- module(prosa_first_names, [listed_first_name/2, sure_gender/3, guessed_gender/3]).

/** <module> The gender that a person's title or first name shows */

:- use_module('../context', [known/1]).
:- use_module('../memo', [memo/1]).
:- use_module('../text', [lower/2]).
:- use_module(counts).
:- use_module(letters).
:- use_module(name_parts).
:- use_module(noun_genders).

%!  listed_first_name(+Word, -Class) is semidet.
%   Class is `masculine`, `feminine` or `either`. Thatiany is found as tatiani.
listed_first_name(Word, Class) :-
    memo(first_name(Word, Listed)),
    Class = Listed.

first_name(Word, Listed) :-
    (   listed_name(proper_name(Word, Listed))
    ->  true
    ;   name_key(Word, Key),
        once(( known(name_spelling(Old, _)), sub_atom(Key, _, _, _, Old) )),
        plain_spelling(Key, Plain),
        once(known(proper_name(Plain, Listed)))
    ).

plain_spelling(Key, Plain) :-
    findall(Old-New, known(name_spelling(Old, New)), Changes),
    foldl(respelt, Changes, Key, Plain).

respelt(Old-New, Word, Changed) :-
    atomic_list_concat(Parts, Old, Word),
    atomic_list_concat(Parts, New, Changed).

%!  sure_gender(+FirstName, -Gender, -Source) is semidet.
%   Hardly anyone of the other gender bears this name, which the lexicon does not list.
sure_gender(Word, Gender, ending) :-
    name_key(Word, Key),
    \+ known(surname(Key)),
    plain_spelling(Key, Plain),
    known_ending(Plain, Stem, sure_name_ending(_, Class)),
    Stem \== '',
    !,
    gender_name(Gender, Class).

%!  guessed_gender(+Word, -Gender, +Source) is semidet.
%   What the `counts` or the `ending` of a name's first word suggest.
guessed_gender(Word, Gender, counts) :-
    lower(Word, Lower),
    gender_counts(Lower, name, Masculine, Feminine),
    (   Masculine >= 2, Masculine >= 4 * Feminine, \+ ( ends_in(Lower, [a]), Masculine < 4 )
    ->  Gender = masc
    ;   Feminine >= 2, Feminine >= 4 * Masculine
    ->  Gender = fem
    ).
guessed_gender(Word, Gender, ending) :-
    (   sure_gender(Word, Sure, _)
    ->  Gender = Sure
    ;   lower(Word, Lower),
        unaccented(Lower, Plain),
        known_ending(Plain, name_ending(_, Class))
    ->  gender_name(Gender, Class)
    ).
