:- encoding(utf8).
:- module(prosa_verb_readings,
          [ verb_reading/5              % +Form, -Lemma, -Tense, -Number, -Source
          ]).

/** <module> From a verb in the third person back to its lemma

Lemmas are guessed from the letters, and the conjugation rules confirm them.
*/

:- use_module('../../context').
:- use_module('../../memo').
:- use_module('../../morphology/conjugation').
:- use_module('../../morphology/counts').
:- use_module('../../morphology/letters').

%!  verb_reading(+Form, -Lemma, -Tense, -Number, -Source) is semidet.
%   The likeliest reading of a finite verb or an infinitive, in lower case. Tense is a list of
%   features for inflect/4. Source is `known` if the lexicon or the corpus has the verb, or `guess`.
verb_reading(Form, Lemma, Tense, Number, Source) :-
    memo(best_reading(Form, Reading)),
    Reading = reading(Lemma, Tense, Number, Source).

best_reading(Form, Reading) :-
    findall(Lemma, candidate(Form, Lemma), Found),
    list_to_set(Found, Lemmas),
    partition(attested, Lemmas, Known, Unknown),
    (   likeliest(Form, Known, known, Reading)
    ->  true
    ;   likeliest(Form, Unknown, guess, Reading)
    ).

candidate(Form, Lemma) :-
    member(Class, [ar, er, ir, or]),
    between(0, 6, Cut),
    sub_atom(Form, 0, Length, Cut, Stem),
    Length > 0,
    ( Root = Stem ; root_before_change(Stem, Root) ),
    atom_concat(Root, Class, Lemma).
candidate(Form, Lemma) :-
    memo(irregular_forms(Irregular)),
    member(Ending-Model, Irregular),
    atom_concat(Prefix, Ending, Form),
    atom_concat(Prefix, Model, Lemma).

% *fique* is of *ficar*, *vença* of *vencer*, *sobe* of *subir* and *bloqueia* of *bloquear*.
root_before_change(Stem, Root) :-
    member(New-Old, [qu-c, gu-g, c-ç, ç-c, j-g, g-gu, ei-e, ei-i]),
    replace_ending(Stem, New, Old, Root).
root_before_change(Stem, Root) :-
    setof(Old-New, Verb^Where^any_fact(stem_change(Verb, Old, New, Where)), Changes),
    member(Old-New, Changes),
    atom_length(Stem, Length),
    replace_last(Stem, New, Old, Root),
    Start is max(0, Length - 4),
    sub_atom(Stem, 0, Start, _, Front),
    sub_atom(Root, 0, Start, _, Front).

irregular_forms(Forms) :-
    findall(Verb, any_fact(conjugation(Verb, _, _)), Listed),
    sort(Listed, Verbs),
    findall(Form-Verb,
            ( member(Verb, Verbs), third_person(Verb, _, _, Form),
              \+ ( sub_atom(Verb, 0, _, 2, Root), Root \== '', sub_atom(Form, 0, _, _, Root),
                   atom_length(Root, Length), Length > 1 ) ),
            Pairs),
    sort(Pairs, Forms).

attested(Lemma) :-
    (   known(conjugation(Lemma, _, _))
    ;   known(conjugates_like(Lemma, _))
    ;   count(Lemma, verb, Count), Count > 0
    ),
    !.

% *Viram* is of *ver* more often than of *virar*, and *foram* is seldom a pluperfect. Of verbs
% that nobody has seen, the shortest wins: *reencaminharam* is not of *reencaminharar*.
likeliest(Form, Lemmas, Source, reading(Lemma, Tense, Number, Source)) :-
    findall(Rank-reading(Verb, Features, Found),
            ( member(Verb, Lemmas),
              third_person(Verb, Features, Found, Form),
              rank(Verb, Features, Rank) ),
            Readings),
    keysort(Readings, [_-reading(Lemma, Tense, Number)|_]).

rank(Verb, Tense, Rare-Rarity-Length) :-
    ( memberchk(tense(pqp), Tense) -> Rare = 1 ; Rare = 0 ),
    count(Verb, all, Count),
    Rarity is -Count,
    atom_length(Verb, Length).

third_person(Verb, Tense, Number, Form) :-
    tense(Tense),
    member(Number, [sing, plur]),
    verb_cell([number(Number)|Tense], Cell),
    catch(conjugate(Verb, Cell, Found), _, fail),
    Form = Found.

% Of readings that are as likely, the first is taken: *baixaram* is a preterite.
tense([verbform(inf)]).
tense([mood(ind), tense(past)]).
tense([mood(ind), tense(fut)]).
tense([mood(cnd)]).
tense([mood(ind), tense(imp)]).
tense([mood(sub), tense(imp)]).
tense([mood(ind), tense(pres)]).
tense([mood(sub), tense(pres)]).
tense([mood(sub), tense(fut)]).
tense([mood(ind), tense(pqp)]).
