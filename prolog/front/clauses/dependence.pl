:- encoding(utf8).
:- module(prosa_dependence,
          [ negative_scope/1,           % +Scope
            repeated_subject/4,         % +Sentence, +Scope, +Kind, -Unsaid
            own_subject/2,              % +Sentence, +Scope
            nonspecific/2               % +Sentence, +Scope
          ]).

/** <module> What a subordinate clause takes from the clause around it */

:- use_module('../../context').
:- use_module('../../grammar/negation').
:- use_module(actions).
:- use_module(coordination).
:- use_module(pronouns).
:- use_module(scope).
:- use_module(simple_clauses).

%!  negative_scope(+Scope) is semidet.
%   The clause of Scope is negated by an adverb, or by a subject such as *ninguém*.
negative_scope(Scope) :-
    scope_clause(Scope, clause(_, Items, _, Subject)),
    ( negated(Items) -> true ; Subject \== none, negative_phrase(Subject) ).

%!  repeated_subject(+Sentence, +Scope, +Kind, -Unsaid) is det.
%   A subject that the clause around it has already named is not said again: *Ana quer viajar*.
%   Kind is `finite`, `governed` after a preposition, or `infinitive`. Only the last drops a
%   pronoun.
repeated_subject(Sentence, Scope, Kind, Unsaid) :-
    (   scope_clause(Scope, clause(_, _, Parts, _)),
        first_clause(Sentence, Inner),
        subject_phrase(Inner, Phrase, _),
        \+ sub_term(gap(_), Phrase),
        ( Kind == infinitive -> true ; \+ lone_pronoun(Phrase, _) ),
        controller(Kind, Parts, Outer),
        same_thing(Phrase, Outer)
    ->  ( Kind == finite -> Unsaid = subject ; Unsaid = controlled )
    ;   Unsaid = nothing
    ).

%!  own_subject(+Sentence, +Scope) is semidet.
%   Sentence has the subject of the clause around it.
own_subject(Sentence, Scope) :-
    scope_clause(Scope, clause(_, _, Parts, _)),
    first_clause(Sentence, Inner),
    subject_phrase(Inner, Phrase, _),
    subject_phrase(Parts, Outer, _),
    \+ sub_term(gap(_), Phrase),
    same_thing(Phrase, Outer).

first_clause(Sentence, Parts) :-
    (   is_list(Sentence)
    ->  Parts = Sentence
    ;   arg(1, Sentence, [First|_]), first_clause(First, Parts)
    ).

controller(_, Parts, Phrase) :-
    subject_phrase(Parts, Phrase, _).
controller(Kind, Parts, Phrase) :-                              % convenceu Rui a sair
    Kind \== finite,
    ( memberchk(patient(Phrase)-_, Parts) ; memberchk(recipient(Phrase)-_, Parts) ).

%!  nonspecific(+Sentence, +Scope) is semidet.
%   The relative clause Sentence describes an object whose existence is denied, so it is
%   subjunctive: *não há ninguém que saiba*.
nonspecific(Sentence, Scope) :-
    scope_clause(Scope, clause(Verb, _, Parts, _)),
    memberchk(patient(Phrase)-_, Parts),
    unnamed(Phrase, Items),
    is_list(Items),
    member(Relative, [relative(Sentence), relative(Sentence, restrictive)]),
    memberchk(Relative-_, Items),
    (   known(existential(Verb)), memberchk(pronoun(quem)-_, Items)
    ->  ( known(impersonal(Verb)) ; negative_scope(Scope) )     % *há quem diga*
    ;   known(existential(Verb))
    ->  ( denied(Items) ; negative_scope(Scope), indefinite(Items) )
    ;   denied(Items),
        \+ ( sentence_part(Sentence, action(Action)), unnamed(Action, Stated),
             memberchk(tense(_)-_, Stated) )
    ),
    !.

denied(Items) :-
    member(Item-_, Items),
    ( Item = pronoun(Word) ; Item = det(Word) ),
    catch(pronoun_reading(Word, Lemma, _), prosa_error(_), fail),
    known(negative_word(Lemma)).

indefinite(Items) :-
    \+ definite(Items),
    \+ memberchk(det(todo)-_, Items).
