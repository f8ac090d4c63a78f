:- encoding(utf8).
:- module(prosa_counting,
          [ implies_one/1               % +Lemma
          ]).

/** <module> When a count goes unsaid */

:- use_module('../context').

:- lexicon('syntax/adjectives').
:- lexicon('syntax/determiners').

%!  implies_one(+Lemma) is semidet.
%   After this determiner or adjective, the count 1 is left out: *sua foto*, *última unidade*.
implies_one(Lemma) :-
    (   known(determiner_class(Lemma, Class)), memberchk(Class, [definite, possessive])
    ;   known(adjective_class(Lemma, always_before))
    ),
    !.
