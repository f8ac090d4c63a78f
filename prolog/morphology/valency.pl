:- encoding(utf8).
:- module(prosa_valency,
          [ counted_verb/1,             % +Lemma
            counted_preposition/2,      % +Verb, -Preposition
            counted_infinitive/2,       % +Word, -Link
            counted_control/3,          % +Verb, -Preposition, -Form
            counted_clause/2,           % +Word, -Form
            counted_finite/1,           % +Word
            counted_subjunctive/1,      % +Word
            counted_inversion/2         % +Verb, ?How
          ]).

/** <module> What follows a word in the training trees, where the lexicon does not say

The counts are those of prosa.words.valency. A Word is a verb, a reflexive one (*negar-se*), or
nominal(Lemma) for a noun or an adjective. A Link is a preposition, or `none`.
*/

:- use_module('../context').
:- use_module('../memo', [memo/1]).
:- use_module('../text').
:- use_module(sorted_file).

:- lexicon('syntax/control').

%!  counted_verb(+Lemma) is semidet.
%   The trees have Lemma as a verb.
counted_verb(Lemma) :-
    counts(Lemma, [all-All], _),
    All >= 3.

%!  counted_preposition(+Verb, -Preposition) is semidet.
%   Verb has Preposition before a noun often, and hardly ever goes without.
counted_preposition(Verb, Preposition) :-
    memo(usual_preposition(Verb, Preposition)).

usual_preposition(Verb, Preposition) :-
    counts(Verb, [all-All, (noun:none)-Bare], Frames),
    aggregate_all(max(Count, Word), member((noun:Word)-Count, Frames), max(Most, Preposition)),
    ( Preposition == em -> Least = 10 ; Least = 4 ),            % Anything happens somewhere.
    Most >= Least, Most >= 0.4 * All, Bare =< 0.1 * Most.

%!  counted_infinitive(+Word, -Link) is semidet.
%   Word takes an infinitive after Link: *tenta* sair, *desiste de* sair.
counted_infinitive(Word, Link) :-
    memo(usual_link(Word, infinitive, Link, _)).

%!  counted_control(+Verb, -Preposition, -Form) is semidet.
%   Verb takes an object and its infinitive: *obrigou* Rui *a* sair. Form is `infinitive` if it
%   seldom takes a finite clause instead, and otherwise `either`.
counted_control(Verb, Preposition, Form) :-
    memo(usual_link(Verb, controlled, Preposition, Count)),
    known(completes(Preposition)),
    counts(Verb, [all-All, finite-Finite], _),
    Count >= 0.1 * All,
    ( Count >= 3 * Finite -> Form = infinitive ; Form = either ).

usual_link(Word, Frame, Link, Most) :-
    counts(Word, [all-All], Frames),
    aggregate_all(max(Weight, Each-Count),
                  ( member((Frame:Each)-Count, Frames), Count >= 2,
                    weight(Each, Word, Count, All, Weight) ),
                  max(_, Link-Most)).

% Any verb may have a purpose, and a *se* before a bare infinitive is mostly impersonal.
weight(Link, Word, Count, All, Weight) :-
    (   Link == none
    ->  ( atom(Word), ends_with(Word, '-se') -> Weight is Count / 4 ; Weight = Count )
    ;   known(completes(Link))
    ->  Count >= 0.01 * All, Weight = Count
    ;   known(adverbial_link(Link)),
        Count >= 0.1 * All, Weight is Count / 3
    ).

%!  counted_clause(+Word, -Form) is semidet.
%   The usual Form, `infinitive` or `finite`, of a clause with no subject after Word.
counted_clause(Word, Form) :-
    counts(Word, [subjectless-Subjectless], Frames),
    memberchk(finite-_, Frames),                                % Older counts cannot tell.
    (   memo(usual_link(Word, infinitive, _, Count)), 2 * Count >= Subjectless
    ->  Form = infinitive
    ;   ( Subjectless >= 3 ; counted_finite(Word) )
    ->  Form = finite
    ).

%!  counted_finite(+Word) is semidet.
%   A finite clause is a usual complement of Word.
counted_finite(Word) :-
    counts(Word, [all-All, finite-Finite], _),
    Finite >= 2, Finite >= 0.05 * All.

%!  counted_subjunctive(+Word) is semidet.
%   Its finite clauses are subjunctive, as they must be if it otherwise takes only infinitives.
counted_subjunctive(Word) :-
    counts(Word, [all-All, finite-Finite, subjunctive-Subjunctive], _),
    (   Finite >= 3
    ->  Subjunctive >= 0.6 * Finite
    ;   counted_clause(Word, infinitive),
        memo(usual_link(Word, infinitive, _, Count)), Count >= 0.1 * All
    ).

%!  counted_inversion(+Verb, ?How) is semidet.
%   A noun after Verb is `always` its subject (*morreram três pessoas*), or `often` so, since Verb
%   seldom has an object (*começaram as aulas*).
counted_inversion(Verb, How) :-
    memo(inversion(Verb, Found)),
    How = Found.

inversion(Verb, How) :-
    counts(Verb, [all-All, inverted-Inverted, (noun:none)-Objects, (infinitive:none)-Bare], _),
    Inverted >= 2,
    (   Inverted >= 0.05 * All, Objects + Bare =< 0.05 * All
    ->  How = always
    ;   Inverted >= 0.3 * Objects, Objects + Bare =< 0.15 * All,
        How = often
    ).

% Gives each Frame-Count of Wanted its count, among all the Frames of Word.
counts(Word, Wanted, Frames) :-
    memo(frames(Word, Frames)),
    maplist(count(Frames), Wanted).

count(Frames, Frame-Count) :-
    ( memberchk(Frame-Found, Frames) -> Count = Found ; Count = 0 ).

frames(Word, Frames) :-
    setting(counts(Directory)),
    atom_concat(Directory, '/verbs.tsv', File),
    exists_file(File),
    ( Word = nominal(Lemma) -> atom_concat(Lemma, '/nominal', Key) ; Key = Word ),
    look_up(File, 'prosa-verbs 1', Key, Fields),
    maplist(frame, Fields, Frames).

frame(Field, Frame-Count) :-
    atomic_list_concat([Name, Digits], =, Field),
    atom_number(Digits, Count),
    (   atomic_list_concat([Before, Word], :, Name)
    ->  ( Word == '' -> Frame = Before:none ; Frame = Before:Word )
    ;   Frame = Name
    ).
