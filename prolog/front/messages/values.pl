:- encoding(utf8).
:- module(prosa_message_values,
          [ value_shape/4,              % +Value, +Specs, -Shape, -Texts
            read_value/2,               % +Value-Specs, -Reading
            conjunction/2,              % +Specs, -Conjunction
            gender_specs/2,             % +Text, -Specs
            titled/2,                   % +Word-Place, -Titled
            samples/2,                  % +Role, -Samples
            shape_agreement/2,          % +Shape, -Agreement
            text_place/2,               % ?Name, ?Index
            text_place/3                % +Member, ?Name, ?Index
          ]).

/** <module> What a message needs to know of a value

A value has a shape, which is all that the rest of the message depends on, and a few texts, of
which the message takes one. So a message is worked out once for each combination of shapes.

  | phrase(Kind, Agreement, Opening) | text, a date or an amount |
  | number(Number, Traits)           | a number, which may turn out to be a count |
  | adjective(Gender, Number)        | text that itself agrees, with the form that it came in |
  | ordinal                          | |
  | list(Conjunction, Shapes)        | |
  | verbatim                         | text that nothing agrees with |

Kind is `noun`, `person`, `name`, `stranger` for an unknown word with a capital, `amount`,
`quantifier`, place(Article), joined(First) for nouns with *e* between them, where a determiner
follows the first, or `governed` for what takes an article after a preposition (*no domingo*).
Opening is `plain`, `lower` for text that never gains a capital
(*iPhone*), determiner(Word), pronoun(Word), or `abbreviated` if it ends in *Ltda.* or the like.
*/

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../morphology/letters').
:- use_module('../../text').
:- use_module('../../values/genders').
:- use_module(figures).
:- reexport(texts, [together/2]).
:- use_module(texts, [text_shape/4]).

:- lexicon('syntax/connectives').

%!  text_place(?Name, ?Index) is nondet.
%!  text_place(+Member, ?Name, ?Index) is nondet.
%   Where each text stands among those of a value. Each member of a list, from 0, has eight.
text_place(whole, 0).
text_place(undetermined, 1).
text_place(counted(sing), 2).
text_place(counted(plur), 3).
text_place(count(masc), 1).
text_place(count(fem), 2).
text_place(ordinal(masc, sing), 0).
text_place(ordinal(fem, sing), 1).
text_place(ordinal(masc, plur), 2).
text_place(ordinal(fem, plur), 3).
text_place(ordinal(both, sing), 4).
text_place(ordinal(both, plur), 5).
text_place(adjective(masc, sing), 1).
text_place(adjective(fem, sing), 2).
text_place(adjective(masc, plur), 3).
text_place(adjective(fem, plur), 4).
text_place(adjective(both, sing), 5).
text_place(adjective(both, plur), 6).

text_place(Member, Name, Index) :-
    text_place(Name, Offset),
    Index is Member * 8 + Offset.

%!  value_shape(+Value, +Specs, -Shape, -Texts) is semidet.
%!  read_value(+Value-Specs, -Reading) is semidet.
%   For a Value of figure_shape/4 or text_shape/4. A text that is 0 is the value as it was given,
%   and one that is missing is the first.
value_shape(Value, Specs, Shape, Texts) :-
    (   figure_shape(Value, Specs, Shape, Texts)
    ;   text_shape(Value, Specs, Shape, Texts)
    ;   Value =.. [Kind, _], memberchk(Kind, [text, opening]), Shape = verbatim, Texts = [0]
    ),
    !.

read_value(Value-Specs, [text(Shape), Texts]) :-
    value_shape(Value, Specs, Shape, Texts).

%!  conjunction(+Specs, -Conjunction) is det.
conjunction(Specs, Conjunction) :-
    ( memberchk(or, Specs) -> Conjunction = ou ; Conjunction = e ).

%!  gender_specs(+Text, -Specs) is det.
%   What a column of genders says, as specs.
gender_specs(Text, Specs) :-
    (   stated_gender(Text, Gender, Number)
    ->  Specs = [text(gender(Gender))|More],
        ( Number == plur -> More = [several] ; More = [] )
    ;   refuse("its gender is not one that Prosa knows; give F or M, X for both endings, PJ for a \c
                firm, or nothing", [])
    ).

%!  titled(+Word-Place, -Titled) is det.
%   A word of a name that was typed in one case. Place is `first` or `later`.
titled(Word-Place, Titled) :-
    lower(Word, Lower),
    (   Place == later, known(name_particle(Lower)), \+ initial(Lower)
    ->  Titled = Lower
    ;   ( Place == later, known(kept_capitals(Lower)) ; spelt_out(Lower) )
    ->  upper(Word, Titled)
    ;   foldl(capitals_after, [-, '\'', '’', '.'], Lower, Inner),
        capitalised(Inner, Titled)
    ).

initial(Letter) :-
    atom_length(Letter, 1),
    \+ known(joins_adjectives(Letter)).

% JBS, 3M
spelt_out(Word) :-
    folded(Word, Plain),
    (   split_string(Plain, "aeiouy", "", [_]), \+ ends_with(Word, '.'),
        \+ known(name_abbreviation(Word))
    ;   split_string(Plain, "0123456789", "", [_, _|_])
    ),
    !.

capitals_after(Mark, Word, Changed) :-
    atomic_list_concat([First|Pieces], Mark, Word),
    maplist(capitalised, Pieces, Capitals),
    atomic_list_concat([First|Capitals], Mark, Changed).

%!  samples(+Role, -Samples) is det.
%   A preview's values in each gender and number, and some that are all feminine.
samples(Role, [Varied, Feminine]) :-
    once(known(samples(Role, Varied, Feminine))).

%!  shape_agreement(+Shape, -Agreement) is det.
shape_agreement(phrase(_, Agreement, _), Agreement) :- !.
shape_agreement(list(_, Shapes), Agreement) :-
    !,
    maplist(shape_agreement, Shapes, Members),
    together(Members, Agreement).
shape_agreement(_, agr(3, written, written)).
