:- encoding(utf8).
:- module(prosa_verb_models,
          [ listed_forms/3, listed_participle/2, listed_future_stem/2, inherited/2 ]).

/** <module> What a verb takes from the verb it conjugates like

An irregularity is stated once, for a model. Other verbs reach the model by being listed
(manter, like ter), by a prefix (reouvir), by their ending (satisfazer) or by their root vowel.
*/

:- use_module('../context', [known/1, any_fact/1]).
:- use_module('../memo', [memo/1]).
:- use_module(letters).

%!  listed_forms(+Verb, +Tense, -Forms) is semidet.
listed_forms(Verb, Tense, Forms) :-
    lineage(Verb, Models),
    member(Model, Models),
    known(conjugation(Model, Tense, ModelForms)),
    !,
    by_analogy(Model, Verb, ModelForms, Forms).

%!  listed_participle(+Verb, -Participle) is semidet.
listed_participle(Verb, Participle) :-
    inherited(Verb, participle(Model, ModelParticiple)),
    by_analogy(Model, Verb, [ModelParticiple], [Participle]).

%!  listed_future_stem(+Verb, -Stem) is semidet.
listed_future_stem(Verb, Stem) :-
    inherited(Verb, future_stem(Model, ModelStem)),
    by_analogy(Model, Verb, [ModelStem], [Stem]).

%!  inherited(+Verb, ?Fact) is semidet.
%   Fact is in the lexicon, and its first argument is Verb or the nearest model that has one.
inherited(Verb, Fact) :-
    lineage(Verb, Models),
    arg(1, Fact, Model),
    member(Model, Models),
    known(Fact),
    !.

lineage(Verb, Models) :-
    memo(lineage(Verb, [], Models)).

lineage(Verb, Seen, [Verb|Models]) :-
    (   model(Verb, Model),
        \+ memberchk(Model, [Verb|Seen])
    ->  lineage(Model, [Verb|Seen], Models)
    ;   Models = []
    ).

model(Verb, Model) :-
    known(conjugates_like(Verb, Model)),
    !.
model(Verb, Base) :-
    any_fact(verb_prefix(Prefix)),
    atom_concat(Prefix, Base, Verb),
    atom_length(Base, Length),
    Length > 3,                         % coser is not co + ser, nor predar pre + dar
    irregular(Base),
    !.
model(Verb, Model) :-
    known_ending(Verb, verb_ending(_, Model)),
    !.
model(Verb, Model) :-
    atom_concat(Root, ir, Verb),
    atom_chars(Root, Letters),
    include(vowel, Letters, Vowels),
    last(Vowels, Vowel),
    known(root_vowel(Vowel, Model)).

irregular(Verb) :- known(conjugates_like(Verb, _)).
irregular(Verb) :- known(conjugation(Verb, _, _)).
irregular(Verb) :- known(stem_change(Verb, _, _, _)).
irregular(Verb) :- known(participle(Verb, _)).
irregular(Verb) :- known(defective(Verb, _)).

% As possuir is to possui, so atribuir is to atribui: what differs at the front is swapped.
by_analogy(Verb, Verb, Forms, Forms) :-
    !.
by_analogy(Model, Verb, ModelForms, Forms) :-
    maplist(backwards, [Model, Verb], [ModelLetters, VerbLetters]),
    common_prefix(ModelLetters, VerbLetters, Shared),
    sub_atom(Model, 0, _, Shared, Old),
    sub_atom(Verb, 0, _, Shared, New),
    maplist(swap_front(Old, New), ModelForms, Forms).

backwards(Word, Backwards) :-
    atom_chars(Word, Letters),
    reverse(Letters, Backwards).

swap_front(Old, New, ModelForm, Form) :-
    atom_concat(Old, Rest0, ModelForm),
    (   after_prefix(Rest0, Rest)
    ->  true
    ;   Rest = Rest0
    ),
    atom_concat(New, Rest, Form).

% With a second syllable, these need an accent: tem, mantém.
after_prefix(tem, tém).
after_prefix(tens, téns).
after_prefix(vem, vém).
after_prefix(vens, véns).
