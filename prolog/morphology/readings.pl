:- encoding(utf8).
:- module(prosa_readings,
          [ simple_reading/5, listed_noun/2, is_adjective/1, manner_adverb/1,
            adjective_by_suffix/1, common_word/1
          ]).

/** <module> What the form of a simple noun or adjective says of its lemma, gender and number */

:- use_module('../context', [known/1]).
:- use_module('../memo', [memo/1]).
:- use_module(counts).
:- use_module(feminines).
:- use_module(letters).
:- use_module(noun_genders).
:- use_module(plurals).

%!  simple_reading(+Tag, +Word, -Lemma, -Gender, -Number) is det.
%   For one word in lower case. See noun_reading/4 for the values.
simple_reading(Tag, Word, Lemma, Gender, Number) :-
    memo(read_simple(Tag, Word, Reading)),
    Reading = reading(Lemma, Gender, Number).

read_simple(Tag, Word, reading(Lemma, Gender, Number)) :-
    (   Tag == noun, known(plural_only(Word))
    ->  Singular = Word, Number = only(plur, lexicon)
    ;   singular_of(Word, Tag, Singular)
    ->  Number = form(plur)
    ;   Singular = Word, Number = either
    ),
    once(gender_reading(Tag, Singular, Lemma, Gender)).

%!  listed_noun(+Word, -Lemma) is semidet.
%   Word is a form of a noun that the lexicon lists. This spares guessing the gender of any other.
listed_noun(Word, Lemma) :-
    ( singular_of(Word, noun, Singular) -> true ; Singular = Word ),
    once(listed_reading(Singular, Lemma, _)).

listed_reading(Word, Word, Gender) :-
    listed_gender(Word, Gender).
listed_reading(Word, Masculine, only(fem, form)) :-
    masculine_of(Word, Masculine),
    listed_gender(Masculine, Gender),
    ( Gender == either ; known(feminine(Masculine, Word)) ).

gender_reading(noun, Word, Lemma, Gender) :-
    listed_reading(Word, Lemma, Gender).
gender_reading(noun, Word, Word, only(fem, form)) :-
    known_ending(Word, feminine_suffix(_)).
gender_reading(noun, Word, Word, Gender) :-
    (   known(adjective(Word, Kind)), Kind \== invariable
    ->  Gender = either                 % o idoso, a idosa
    ;   noun_gender(Word, Gender)
    ).

gender_reading(adj, Word, Word, either) :-
    known(adjective(Word, _)).
gender_reading(adj, Word, Masculine, only(fem, form)) :-
    masculine_of(Word, Masculine),
    ( known(adjective(Masculine, _)) ; known(feminine(Masculine, Word)) ).
gender_reading(adj, Word, Word, either) :-
    known_ending(Word, adjective_suffix(_, common)).
gender_reading(adj, Word, Lemma, Gender) :-
    findall(Masculine, masculine_of(Word, Masculine), Masculines),
    Masculines \== [],
    usual_form(Masculines, Masculine),
    (   ( adjective_by_suffix(Masculine) ; count(Masculine, adj, Count), Count > 1 )
    ->  Lemma = Masculine, Gender = only(fem, form)
    ;   Lemma = Word, Gender = likely(fem, ending)
    ).
gender_reading(adj, Word, Word, either).

%!  is_adjective(+Word) is semidet.
%   Word, in any gender and number, would be an adjective after a noun: azul, but not estufa.
is_adjective(Word) :-
    \+ manner_adverb(Word),
    simple_reading(adj, Word, Lemma, _, _),
    (   known(adjective(Lemma, _))
    ->  true
    ;   known(colour_noun(Word))
    ->  fail
    ;   ( singular_of(Word, noun, Singular) -> true ; Singular = Word ),
        ( listed_gender(Singular, only(_, _)) -> often_adjective(Singular) ; true ),
        \+ foreign(Singular),
        (   adjective_by_suffix(Lemma)
        ->  true
        ;   count(Word, adj, Adjective),
            count(Word, noun, Noun),
            Adjective > Noun
        )
    ).

%!  manner_adverb(+Word) is semidet.
%   *judicialmente*, but not *veemente*.
manner_adverb(Word) :-
    atom_concat(Stem, mente, Word),
    atom_length(Stem, Length), Length > 3,
    \+ known(adjective(Word, _)),
    \+ known(noun(Word, _)).

often_adjective(Noun) :-                % contas correntes, empresas estatais
    adjective_by_suffix(Noun),
    count(Noun, adj, AsAdjective),
    count(Noun, noun, AsNoun),
    AsAdjective >= 3,
    AsAdjective * 10 >= AsNoun.

%!  adjective_by_suffix(+Word) is semidet.
adjective_by_suffix(Word) :-
    known_ending(Word, Stem, adjective_suffix(_, _)),
    Stem \== '',
    !.

%!  common_word(+Word) is semidet.
%   Word is known as a common noun or an adjective, and not mainly as a name.
common_word(Word) :-
    ( singular_of(Word, noun, Singular) -> true ; Singular = Word ),
    (   member(Fact, [noun(Singular, _), adjective(Singular, _), feminine(Singular, _),
                      feminine(_, Singular), loanword(Singular), acronym(Singular, _),
                      compound_prefix(Singular)]),
        known(Fact)
    ->  true
    ;   ( count(Word, all, 0) -> Form = Singular ; Form = Word ),
        count(Form, noun, Noun),
        count(Form, adj, Adjective),
        count(Form, all, All),
        Noun + Adjective >= max(1, All / 4)
    ).
