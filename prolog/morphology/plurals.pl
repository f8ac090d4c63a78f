:- encoding(utf8).
:- module(prosa_plurals, [plural_of/2, singular_of/3, foreign/1]).

/** <module> The plural of a simple noun or adjective, and the way back */

:- use_module('../context', [known/1, any_fact/1, user_fact/1]).
:- use_module('../memo', [memo/1]).
:- use_module(counts).
:- use_module(letters).

%!  plural_of(+Word, -Plural) is det.
plural_of(Word, Plural) :-
    (   known(plural(Word, Listed)), \+ user_fact(invariable(Word))
    ->  Plural = Listed
    ;   invariable(Word)
    ->  Plural = Word
    ;   memo(ruled_plural(Word, Ruled)),
        Plural = Ruled
    ).

ruled_plural(Word, Plural) :-
    once(plurals(Word, Plurals)),
    usual_form(Plurals, Plural).

invariable(Word) :- known(invariable(Word)).
invariable(Word) :- known(plural_only(Word)).

% The plurals that the rules allow, the likeliest first. Corpus counts choose among several.
plurals(Word, [Plural]) :-              % pixel, blazer
    ( known(loanword(Word)) ; known(acronym(Word, _)), \+ ends_in(Word, [s, x]) ),
    atom_concat(Word, s, Plural).
plurals(Word, [Word]) :-                % km, 4k, 1990: symbols and figures
    \+ has_vowel(Word),
    \+ ends_in(Word, [º, ª]).
plurals(Word, [Word]) :-                % cabo#: no ending follows a sign
    sub_atom(Word, _, 1, 0, Last),
    char_type(Last, punct),
    char_type(Last, ascii).
plurals(Word, [Word]) :-                % tórax, lápis, ônibus, pires
    ends_in(Word, [x, s]),
    \+ stressed_before_s(Word).
plurals(Word, Plurals) :-
    ending(Word, Ending),
    (   known(unstressed_plural_ending(Ending, New)),
        atom_concat(Stem, Ending, Word),
        has_accent(Stem)
    ->  true
    ;   known(plural_ending(Ending, New)),
        atom_concat(Stem, Ending, Word)
    ),
    atom_concat(Stem, New, Native),
    atom_concat(Word, s, Borrowed),
    (   Ending == ão, New == ões
    ->  atom_concat(Stem, ãe, Other),   % mamães is no plural of mamão
        atom_concat(Other, s, Rare),
        ( listed(noun, Other) -> Plurals = [Native] ; Plurals = [Native, Borrowed, Rare] )
    ;   ends_in(Word, [l, r, m, z]), foreign(Word)
    ->  Plurals = [Borrowed, Native]
    ;   ends_in(Word, [er, el, y]), \+ has_accent(Word)         % zíper has settled: zíperes
    ->  Plurals = [Native, Borrowed]
    ;   Plurals = [Native]
    ).
plurals(Word, [Plural]) :-
    (   sub_atom(Word, _, 1, 0, Last), Last @>= a
    ->  atom_concat(Word, s, Plural)
    ;   Plural = Word                   % PS5, R$
    ).

has_vowel(Word) :-
    split_string(Word, "aeiouyáéíóúâêôãõ", "", [_, _|_]).

stressed_before_s(Word) :-
    ends_in(Word, [ás, ês, és, ís, ós, ôs, ús]).

%!  foreign(+Word) is semidet.
%   Word is listed as a loanword, or is spelt as no Portuguese word is.
foreign(Word) :-
    known(loanword(Word)),
    !.
foreign(Word) :-
    \+ has_accent(Word),
    \+ known_ending(Word, adjective_suffix(_, _)),      % coordenador
    \+ ends_in(Word, [ão, gem]),
    \+ doubled_by_prefix(Word),
    atomic_list_concat([#, Word, #], Marked),
    any_fact(foreign_spelling(Letters)),
    sub_atom(Marked, _, _, _, Letters),
    !.

doubled_by_prefix(Word) :-               % reeleito, cooperado
    member(Start, [ree, pree, coo]),
    atom_concat(Start, Rest, Word),
    syllables(Rest, Count),
    Count > 1.

%!  singular_of(+Word, +Tag, -Singular) is semidet.
%   Word is the plural of another word, and does not merely look like one (ônibus, país).
singular_of(Word, _, Singular) :-
    known(plural(Singular, Word)),
    Singular \== Word,
    !.
singular_of(Word, Tag, Singular) :-
    ends_in(Word, [s]),
    \+ listed(Tag, Word),
    \+ invariable(Word),
    \+ known(plural(Word, _)),          % adeus, campus
    findall(Candidate, undone_plural(Word, Candidate), Candidates),
    (   member(Singular, Candidates),
        ( listed(noun, Singular) ; listed(adj, Singular) )
    ->  true
    ;   \+ listed(_, Word),
        (   looks_singular(Word)
        ->  usual_form([Word|Candidates], Singular),
            Singular \== Word,
            count(Singular, Tag, Count),
            Count > 0
        ;   usual_form(Candidates, Singular),
            \+ latin(Word, Singular)
        )
    ).

undone_plural(Word, Singular) :-
    known_ending(Word, Stem, singular_ending(_, Old)),
    Stem \== '',
    atom_concat(Stem, Old, Singular),
    once(plurals(Singular, Plurals)),
    memberchk(Word, Plurals).

listed(noun, Word) :- known(noun(Word, _)).
listed(noun, Word) :- known(feminine(Word, _)).
listed(noun, Word) :- known(acronym(Word, _)).
listed(adj, Word) :- known(adjective(Word, _)).

looks_singular(Word) :-                 % freguês, fitness
    ends_in(Word, [ês, ss]).
looks_singular(Word) :-                 % lápis and vírus, but not móveis or álcoois
    atom_concat(Stem, s, Word),
    ends_in(Stem, [i, u]),
    \+ ends_in(Stem, [ai, ei, éi, oi, ói, au, eu, éu]),
    has_accent(Stem).

% Few words end in a consonant and -u, so opus is no plural unless the corpus has opu.
latin(Word, Singular) :-
    atom_concat(Stem, us, Word),
    \+ ends_in(Stem, [a, e, é, o, ç]),
    count(Singular, all, 0).
