:- encoding(utf8).
:- module(prosa_stated_genders, [stated_gender/3]).

/** <module> A gender as a table states it */

:- use_module('../context').
:- use_module('../text').

:- lexicon(values).

%!  stated_gender(+Text, -Gender, -Number) is semidet.
%   Gender is `masc`, `fem`, `both` or `firm`. A couple may have one for each: *F e M*, *F/F*.
stated_gender(Text, Gender, Number) :-
    lower(Text, Lower),
    (   known(gender_word(Lower, Own))
    ->  Gender = Own, Number = sing
    ;   split_string(Lower, " /;,+&", "", Pieces),
        findall(Word, ( member(Piece, Pieces), atom_string(Word, Piece), \+ joins(Word) ), Words),
        Words = [_, _|_],
        maplist(word_gender, Words, Genders),
        once(( member(Gender, [masc, both, fem, firm]), memberchk(Gender, Genders) )),
        Number = plur
    ).

joins('').
joins(e).

word_gender(Word, Gender) :-
    once(known(gender_word(Word, Gender))).
