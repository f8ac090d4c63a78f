:- encoding(utf8).
:- module(prosa_qualities, [quality/2, quality_form/4]).

/** <module> Statuses, colours, nationalities and occupations, which data holds in one form */

:- use_module('../context').
:- use_module('../morphology').
:- use_module('../text').
:- use_module(acronyms).
:- use_module(compounds).
:- use_module(counts).
:- use_module(feminines).
:- use_module(letters).
:- use_module(noun_genders).
:- use_module(readings).
:- use_module(respelling).

:- lexicon(values).

%!  quality(+Text, -Quality) is semidet.
%   Quality is quality(Adverbs, Tag, Masculine, Gender, Number), with the gender and number that
%   Text has. Fails for what cannot agree: *em aberto*, *aguardando*, *união estável*.
quality(Text, quality(Adverbs, Tag, Masculine, Gender, Number)) :-
    words(Text, Written),
    maplist(one_ending, Written, Stems),
    exclude(==(''), Stems, Plain),
    once(( append(Adverbs, [First|Others], Plain), \+ adverb(First) )),
    respelt(First, Word),
    \+ acronym(First),
    once(varies(Word, Tag)),
    atomic_list_concat([First|Others], ' ', Phrase),
    parts(Tag, Phrase, Parts),
    memberchk(head(Head), Parts),
    maplist(part_lemma(Tag), Parts, Lemmas),
    atomic_list_concat(Lemmas, Masculine),
    part_reading(Tag, Head, _, Reading, Own),
    ( Plain \== Written -> Gender = both ; Reading = only(fem, _) -> Gender = fem ; Gender = masc ),
    ( Own == form(plur) -> Number = plur ; Number = sing ).

%!  quality_form(+Gender, +Number, +Quality, -Text) is det.
quality_form(Gender, Number, quality(Adverbs, Tag, Masculine, _, _), Text) :-
    inflect(Masculine, Tag, [gender(Gender), number(Number)], Form),
    append(Adverbs, [Form], Words),
    atomic_list_concat(Words, ' ', Text).

% Solteiro(a), casado/a, ator(atriz)
one_ending(Written, Word) :-
    (   split_string(Written, "(/", ")", [Stem, Added]),
        maplist(lower, [Stem, Added], [Masculine, Ending]),
        ( any_fact(bracketed_ending(_, Ending)) ; inflect(Masculine, noun, [gender(fem)], Ending) )
    ->  atom_string(Word, Stem)
    ;   Word = Written
    ).

adverb(Written) :-
    respelt(Written, Word),
    once(( known(status_adverb(Word)) ; manner_adverb(Word) )).

varies(Word, noun) :-
    atomic_list_concat([First|_], -, Word),
    part_reading(noun, First, Lemma, _, _),
    listed_gender(Lemma, either).
varies(Word, adj) :-
    atomic_list_concat(Pieces, -, Word),
    last(Pieces, Last),
    is_adjective(Last),
    adjective_reading(Last, Lemma, _, _),
    (   ( known(adjective(Lemma, _)) ; adjective_by_suffix(Lemma) )
    ;   inflect(Lemma, adj, [number(plur)], Plural), count(Plural, adj, Count), Count > 0  % *active
    ).
varies(Word, noun) :-                   % an occupation that is not listed, by its ending or counts
    noun_reading(Word, Lemma, Gender, _),
    common_word(Lemma),
    ( Gender == either ; Gender = only(fem, form), Lemma \== Word ).

part_lemma(Tag, head(Word), Lemma) :- part_reading(Tag, Word, Lemma, _, _).
part_lemma(_, agreeing(Word), Lemma) :- part_reading(adj, Word, Lemma, _, _).
part_lemma(_, numbered(Word), Word).
part_lemma(_, fixed(Word), Word).

% Here *técnica* is no technique, but the feminine of *técnico*.
part_reading(noun, Word, Lemma, Gender, Number) :-
    noun_reading(Word, Own, Gender, Number),
    (   lower(Own, Lower), masculine_of(Lower, Masculine), listed_gender(Masculine, either)
    ->  recased(Own, Masculine, Lemma)
    ;   Lemma = Own
    ).
part_reading(adj, Word, Lemma, Gender, Number) :- adjective_reading(Word, Lemma, Gender, Number).
