:- encoding(utf8).
:- module(prosa_subordination,
          [ complement_clause/6,        % +Sentence, +Verb, +Items, +Scope, -Relation, -Tree
            subject_clause/4,           % +Sentence, +Demand, +Scope, -Tree
            is_infinitive/1,            % +Sentence
            reduced_clause/3,           % +Sentence, +Scope, -Tree
            adverbial_clause/4,         % +Conjunction, +Sentence, +Scope, -Tree
            governed_clause/4,          % +Preposition, +Sentence, +Scope, -Tree
            caused/3                    % +Sentence0, -Causee, -Sentence
          ]).

/** <module> Clauses after *que*, after a conjunction and after a preposition */

:- use_module('../../context').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(actions).
:- use_module(building).
:- use_module(coordination).
:- use_module(dependence).
:- use_module(determiners).
:- use_module(scope).

%!  complement_clause(+Sentence, +Verb, +Items, +Scope, -Relation, -Tree) is det.
%   The patient of Verb: *que ela venha*, *se ela vem*, *onde ela mora*, or an infinitive.
complement_clause(Sentence, Verb, Items, Scope, Relation, Tree) :-
    (   (   stated_mood(Sentence, Mood)
        ->  memberchk(Mood, [infinitive, gerund])
        ;   own_wish(Sentence, Verb, Scope), Mood = infinitive
        )
    ->  Relation = xcomp,
        repeated_subject(Sentence, Scope, infinitive, Unsaid),
        sentence_tree(Sentence, setting(word, infinitive, Unsaid), Scope, Clause),
        (   Mood == infinitive, infinitive_preposition(Verb, Items, Preposition)
        ->  with_subordinator(Preposition, Clause, Tree)
        ;   Tree = Clause
        )
    ;   sentence_part(Sentence, question(_))
    ->  Relation = ccomp,
        finite_clause(Sentence, setting(word, none, nothing), Scope, Tree)
    ;   Relation = ccomp,
        ( calls_for_subjunctive(Verb, Items, Scope) -> Demand = subjunctive ; Demand = none ),
        repeated_subject(Sentence, Scope, finite, Unsaid),
        finite_clause(Sentence, setting(word, Demand, Unsaid), Scope, Plain),
        (   ( memberchk(prep(_)-_, Items) ; memberchk(reflexive-_, Items) ),
            patient_use(Verb, Items, after(Preposition))
        ->  with_subordinator(Preposition, Plain, Tree)  % lembrou-se *de* que
        ;   Tree = Plain
        )
    ).

% *Que* opens it, unless it asks something: sabe *se* vieram, sabe *quantos* vieram.
finite_clause(Sentence, setting(Opening, Usual, Unsaid), Scope, Tree) :-
    ( asks(Sentence) -> Demand = none ; Demand = Usual ),
    sentence_tree(Sentence, setting(Opening, Demand, Unsaid), Scope, Clause),
    (   dependent(Clause, _, Asked), stated_role(Asked, question_word)
    ->  Tree = Clause
    ;   sentence_part(Sentence, question(yes_no))
    ->  with_subordinator(se, Clause, Tree)
    ;   once(known(complementiser(Que))),
        with_subordinator(Que, Clause, Tree)
    ).

asks(Sentence) :-
    sentence_part(Sentence, Part),
    (   Part = question(_)
    ;   Part =.. [Name, Phrase], memberchk(Name, [agent, patient]),
        unnamed(Phrase, Items), is_list(Items), asking_phrase(Items)
    ),
    !.

asking_phrase(Items) :-
    (   memberchk(pronoun(Word)-_, Items)
    ->  known(asking_pronoun(Word)), \+ memberchk(relative(_)-_, Items)
    ;   member(det(Word)-_, Items), determiner_reading(Word, _, interrogative, _, _)
    ).

calls_for_subjunctive(Verb, Items, Scope) :-
    known(takes_subjunctive(Verb, When)),
    (   When == always
    ;   When == negated, negative_scope(Scope)
    ;   When = after(Auxiliary), memberchk(aux(Auxiliary)-_, Items)
    ).

% *Ana quer viajar*, and never *Ana quer que Ana viaje*.
own_wish(Sentence, Verb, Scope) :-
    known(wishes(Verb)),
    \+ sentence_part(Sentence, question(_)),
    \+ ( sentence_part(Sentence, action(Action)), unnamed(Action, Items),
         memberchk(tense(_)-_, Items) ),
    repeated_subject(Sentence, Scope, infinitive, controlled).

stated_mood(Sentence, Mood) :-
    once(sentence_part(Sentence, action(Action))),
    unnamed(Action, Items),
    memberchk(mood(Mood)-_, Items).

%!  subject_clause(+Sentence, +Demand, +Scope, -Tree) is det.
%   A *que* clause, or an infinitive where it has no subject and states no other mood.
subject_clause(Sentence, Demand, Scope, Tree) :-
    (   is_infinitive(Sentence)
    ->  sentence_tree(Sentence, setting(word, infinitive, nothing), Scope, Tree)
    ;   finite_clause(Sentence, setting(word, Demand, nothing), Scope, Tree)
    ).

%!  is_infinitive(+Sentence) is semidet.
%   As a subject, Sentence is an infinitive.
is_infinitive(Sentence) :-
    (   stated_mood(Sentence, Mood)
    ->  Mood == infinitive
    ;   \+ asks(Sentence), \+ has_subject(Sentence)
    ).

has_subject(Sentence) :-
    (   sentence_part(Sentence, agent(_))
    ;   sentence_part(Sentence, voice(passive)), sentence_part(Sentence, patient(_))
    ;   sentence_part(Sentence, action(Action)),
        main_verb(Action, Verb, Items),
        (   known(impersonal(Verb))
        ;   member(Item-_, Items), memberchk(Item, [person(_), number(_), tense(_)])
        )
    ).

%!  reduced_clause(+Sentence, +Scope, -Tree) is det.
%   It has no conjunction. A gerund precedes its subject: *chegando Ana*, *sendo a multa cobrada*.
reduced_clause(Stated, Scope, Tree) :-
    (   is_list(Stated), stated_mood(Stated, gerund), \+ memberchk(subject_position(_)-_, Stated)
    ->  Sentence = [subject_position(after_auxiliary)-[]|Stated]
    ;   Sentence = Stated
    ),
    adverbial_clause(none, Sentence, Scope, Tree).

%!  adverbial_clause(+Conjunction, +Sentence, +Scope, -Tree) is det.
%   Conjunction may be `none`, as before a gerund.
adverbial_clause(none, Sentence, Scope, Tree) :-
    !,
    sentence_tree(Sentence, setting(pause, none, nothing), Scope, Tree).
adverbial_clause(Conjunction, Sentence, Scope, Tree) :-
    lower(Conjunction, Key),
    words(Key, Words),
    last(Words, Last),
    (   known(infinitive_link(Last))
    ->  governed_clause(Conjunction, Sentence, Scope, Tree)
    ;   ( known(conjunction_mood(Key, Demand)) -> true ; Demand = none ),
        repeated_subject(Sentence, Scope, finite, Unsaid),
        at_the_same_time(Key, Scope, Sentence, Timed),
        sentence_tree(Timed, setting(word, Demand, Unsaid), Scope, Clause),
        with_subordinator(Conjunction, Clause, Tree)
    ).

% *Saí quando ela chegou*: under a past tense, a clause of time that states no tense is past too.
at_the_same_time(Conjunction, Scope, Sentence0, Sentence) :-
    scope_tense(Scope, Outer),
    (   memberchk(Outer, [preterite, imperfect, pluperfect]),
        known(time_link(Conjunction, Usual))
    ->  ( Outer == imperfect -> Tense = imperfect ; Tense = Usual ),
        with_tense(Tense, Sentence0, Sentence)
    ;   Sentence = Sentence0
    ).

with_tense(Tense, Sentence0, Sentence) :-
    (   \+ is_list(Sentence0)
    ->  Sentence0 =.. [Name, Members0|Options],
        maplist(with_tense(Tense), Members0, Members),
        Sentence =.. [Name, Members|Options]
    ;   selectchk(action(Action)-Ranks, Sentence0, action(Timed)-Ranks, Sentence),
        unnamed(Action, Items),
        \+ memberchk(tense(_)-_, Items),
        \+ memberchk(mood(_)-_, Items)
    ->  Timed = [tense(Tense)-[]|Items]
    ;   Sentence = Sentence0
    ).

%!  governed_clause(+Preposition, +Sentence, +Scope, -Tree) is det.
%   An infinitive (*antes de os meninos saírem*), or with a finite mood stated, a *que* clause.
governed_clause(Preposition, Sentence, Scope, Tree) :-
    (   (   stated_mood(Sentence, Mood)
        ->  memberchk(Mood, [indicative, subjunctive])
        ;   asks(Sentence), has_subject(Sentence)               % dados de *quantos* vieram
        )
    ->  finite_clause(Sentence, setting(word, subjunctive, nothing), Scope, Finite),
        after_preposition(Preposition, Finite, Tree)
    ;   repeated_subject(Sentence, Scope, governed, Unsaid),
        sentence_tree(Sentence, setting(word, infinitive, Unsaid), Scope, Clause),
        (   sentence_part(Sentence, voice(passive)), \+ has_dependent(Clause, nsubj)
        ->  with_attribute(subject(elided), Clause, Infinitive) % sem *serem* vistas
        ;   Infinitive = Clause
        ),
        after_preposition(Preposition, Infinitive, Tree)
    ).

% It contracts with a question word, but not with a subject: dicas *do que* fazer.
after_preposition(Preposition, Clause, Tree) :-
    (   dependent(Clause, _, Asked), stated_role(Asked, question_word)
    ->  with_preposition(Preposition, Clause, Tree)
    ;   with_subordinator(Preposition, Clause, Tree)
    ).

%!  caused(+Sentence0, -Causee, -Sentence) is semidet.
%   Sentence0 is an infinitive or a gerund whose subject is Causee, and Sentence is the rest of it.
caused(Sentence0, Causee, Sentence) :-
    is_list(Sentence0),
    stated_mood(Sentence0, Mood),
    memberchk(Mood, [infinitive, gerund]),
    \+ memberchk(voice(passive)-_, Sentence0),
    selectchk(agent(Causee)-_, Sentence0, Sentence).
