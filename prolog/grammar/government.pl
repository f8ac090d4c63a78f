:- encoding(utf8).
:- module(prosa_government,
          [ listed_preposition/2,       % +Verb, -Preposition
            usual_preposition/2,        % +Verb, -Preposition
            infinitive_link/2,          % +Verb, -Link
            takes_infinitive/1,         % +Verb
            clause_preposition/2,       % +Verb, -Preposition
            subjunctive_after/2         % +Verb, -When
          ]).

/** <module> What a verb governs: a preposition, an infinitive, a subjunctive

The lexicon speaks first, and then the counts. A reflexive verb is written with its *se*, as in
*negar-se*, and one with a bare noun governs what that noun does (*ter medo de*).
*/

:- use_module('../context').
:- use_module('../morphology/valency').
:- use_module('../text').

:- lexicon('syntax/control').
:- lexicon('syntax/verbs').

%!  listed_preposition(+Verb, -Preposition) is semidet.
%   Verb always has Preposition before its patient.
listed_preposition(Verb, Preposition) :-
    plain(Verb, Plain),
    (   Plain \== Verb, known(reflexive_preposition(Plain, Found))
    ->  Preposition = Found
    ;   once(known(verb_preposition(Plain, Preposition))),
        Preposition \== none
    ).

%!  usual_preposition(+Verb, -Preposition) is semidet.
%   Verb has Preposition before a noun, unless the lexicon says that it has none.
usual_preposition(Verb, Preposition) :-
    (   known(usual_preposition(Verb, Usual))
    ->  Preposition = Usual
    ;   counted_preposition(Verb, Preposition)
    ),
    \+ bare(Verb).

bare(Verb) :-
    plain(Verb, Plain),
    known(verb_preposition(Plain, none)).

%!  infinitive_link(+Verb, -Link) is det.
%   The preposition between Verb and an infinitive, or `none`: *gosta de ler*, but *precisa ler*.
infinitive_link(Verb, Link) :-
    once(link(Verb, Found)),
    Link = Found.

link(Verb, Link) :-
    known(verb_infinitive(Verb, Link)).
link(Verb, Link) :-
    plain(Verb, Plain), Plain \== Verb,
    known(reflexive_preposition(Plain, Listed)),
    adapted(Listed, Link).
link(Verb, Link) :-
    plain(Verb, Plain),
    known(auxiliary_link(Plain, Listed)),
    ( Listed = preposition(Link) ; Listed == infinitive, Link = none ).
link(Verb, none) :-
    bare(Verb).
link(Verb, Link) :-
    \+ plain(Verb, Verb),
    counted_infinitive(Verb, Link).
link(Verb, Link) :-
    listed_preposition(Verb, Listed),
    adapted(Listed, Link).
link(Verb, Link) :-
    counted(Verb, Word),
    counted_infinitive(Word, Link).
link(Verb, Link) :-
    usual_preposition(Verb, Usual),
    adapted(Usual, Link).
link(Verb, Link) :-                                             % as it would with an object
    plain(Verb, Plain), Plain \== Verb,
    counted_control(Plain, Link, _).
link(_, none).

adapted(Preposition, Link) :-
    ( known(before_infinitive(Preposition, Other)) -> Link = Other ; Link = Preposition ).

%!  takes_infinitive(+Verb) is semidet.
%   A clause with no subject of its own is an infinitive after Verb: *tentou sair*, *quer sair*,
%   but *disse que sai*.
takes_infinitive(Verb) :-
    plain(Verb, Plain),
    (   ( known(verb_infinitive(Verb, _)) ; subjunctive_after(Verb, always) )
    ->  true
    ;   counted(Verb, Word), counted_clause(Word, Form)
    ->  Form == infinitive
    ;   \+ known(speech_verb(Plain)), \+ known(takes_subjunctive(Plain, negated))
    ).

%!  clause_preposition(+Verb, -Preposition) is semidet.
%   Verb keeps Preposition before *que*: *lembrou-se de que*, *luta para que*, but *gosta que*.
clause_preposition(Verb, Preposition) :-
    plain(Verb, Plain),
    (   Plain \== Verb, known(verb_infinitive(Verb, Link))
    ->  Preposition = Link
    ;   Plain \== Verb, known(reflexive_preposition(Plain, Listed))
    ->  Preposition = Listed
    ;   once(( counted(Verb, nominal(_)) ; counted_mood(Verb) )),
        infinitive_link(Verb, Preposition),
        \+ ( known(completes(Preposition)), counted_finite(Verb) )
    ),
    Preposition \== none.

%!  subjunctive_after(+Verb, -When) is nondet.
%   Its *que* clause is subjunctive `always`, when `negated`, or after(Auxiliary).
subjunctive_after(Verb, When) :-
    plain(Verb, Plain),
    (   known(takes_subjunctive(Plain, Listed))
    *-> When = Listed
    ;   counted_mood(Verb),
        When = always
    ).

counted_mood(Verb) :-
    \+ known(takes_subjunctive(Verb, _)),
    \+ known(auxiliary_link(Verb, _)), \+ known(verb_infinitive(Verb, none)),
    counted(Verb, Word),
    counted_subjunctive(Word).

plain(Verb, Plain) :-
    ( atom_concat(Bare, '-se', Verb) -> Plain = Bare ; Plain = Verb ).

counted(Verb, Word) :-
    (   words(Verb, [_, Noun])
    ->  Word = nominal(Noun)
    ;   Word = Verb
    ).
