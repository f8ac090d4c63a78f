:- encoding(utf8).
:- module(prosa_subordination,
          [ complement_clause/6,        % +Sentence, +Verb, +Items, +Scope, -Relation, -Tree
            subject_clause/4,           % +Sentence, +Demand, +Scope, -Tree
            is_infinitive/1,            % +Sentence
            reduced_clause/3,           % +Sentence, +Scope, -Tree
            adverbial_clause/4,         % +Conjunction, +Sentence, +Scope, -Tree
            governed_clause/4,          % +Preposition, +Sentence, +Scope, -Tree
            nominal_clause/5,           % +Lemma, +Preposition, +Sentence, +Scope, -Tree
            calls_for_subjunctive/3,    % +Verb, +Items, +Polarity
            raised_object/4,            % +Verb, +Items, +Parts0, -Parts
            caused/3                    % +Sentence0, -Causee, -Sentence
          ]).

/** <module> Clauses after *que*, after a conjunction and after a preposition */

:- use_module('../../context').
:- use_module('../../grammar/government').
:- use_module('../../morphology/valency').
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
        ;   own_action(Sentence, Verb, Items, Scope), Mood = infinitive
        )
    ->  Relation = xcomp,
        with_controller(Sentence, Scope, Whole),
        repeated_subject(Whole, Scope, infinitive, Unsaid),
        sentence_tree(Whole, setting(word, infinitive, Unsaid), Scope, Clause),
        (   Mood == infinitive, infinitive_preposition(Verb, Items, Preposition),
            ( memberchk(prep(_)-_, Items) -> true ; \+ lets(Verb, Sentence) )
        ->  with_subordinator(Preposition, Clause, Tree)
        ;   Tree = Clause
        )
    ;   sentence_part(Sentence, question(_))
    ->  Relation = ccomp,
        finite_clause(Sentence, setting(word, none, nothing), Scope, Tree)
    ;   Relation = ccomp,
        ( negative_scope(Scope) -> Polarity = negative ; Polarity = positive ),
        ( calls_for_subjunctive(Verb, Items, Polarity) -> Demand = subjunctive ; Demand = none ),
        repeated_subject(Sentence, Scope, finite, Unsaid),
        finite_clause(Sentence, setting(word, Demand, Unsaid), Scope, Plain),
        (   (   memberchk(prep(Preposition)-_, Items)
            ->  true
            ;   governor(Verb, Items, Governor), clause_preposition(Governor, Preposition)
            ),
            Preposition \== none
        ->  with_subordinator(Preposition, Plain, Tree)  % lembrou-se *de* que
        ;   Tree = Plain
        )
    ).

% An object that names the subject again can then be reflexive: *Ana quer se defender*.
with_controller(Sentence, Scope, Whole) :-
    (   is_list(Sentence), \+ has_subject(Sentence), \+ memberchk(voice(passive)-_, Sentence),
        scope_clause(Scope, clause(_, _, Parts, _)), \+ memberchk(recipient(_)-_, Parts),
        memberchk(agent(named(Id, Subject))-_, Parts),
        member(Part, [patient(named(Id, _)), recipient(named(Id, _))]), memberchk(Part-_, Sentence)
    ->  Whole = [agent(named(Id, Subject))-[]|Sentence]
    ;   Whole = Sentence
    ).

% *Deixou sair* is said of someone else, and *deixou de sair* of oneself.
lets(Verb, Sentence) :-
    known(causative(Verb)),
    stated_mood(Sentence, infinitive).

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

%!  calls_for_subjunctive(+Verb, +Items, +Polarity) is semidet.
calls_for_subjunctive(Verb, Items, Polarity) :-
    governor(Verb, Items, Governor),
    subjunctive_after(Governor, When),
    (   When == always
    ;   When == negated, Polarity == negative
    ;   When = after(Auxiliary), memberchk(aux(Auxiliary)-_, Items)
    ),
    !.

% *Ana quer viajar*, and never *Ana quer que Ana viaje*. But she *pede a Rui que viaje*.
own_action(Sentence, Verb, Items, Scope) :-
    timeless(Sentence),
    ( has_subject(Sentence) -> own_subject(Sentence, Scope) ; true ),
    governor(Verb, Items, Governor),
    takes_infinitive(Governor),
    \+ ( scope_clause(Scope, clause(_, _, Parts, _)), memberchk(recipient(_)-_, Parts),
         known(object_control(Verb)), subjunctive_after(Verb, always) ).

% It says nothing that an infinitive would lose.
timeless(Sentence) :-
    sentence_part(Sentence, action(_)),
    \+ asks(Sentence),
    \+ states(Sentence, tense(_)),
    \+ states(Sentence, mood(_)).

states(Sentence, Item) :-
    sentence_part(Sentence, action(Action)),
    unnamed(Action, Items),
    memberchk(Item-_, Items).

%!  raised_object(+Verb, +Items, +Parts0, -Parts) is semidet.
%   The subject of Verb's clause, or its recipient, becomes its object: *obrigou Rui a sair*.
raised_object(Verb, Items, Parts0, [patient(Object)-Ranks, Controlled-Ranks|Parts]) :-
    memberchk(patient(clause(Stated))-Ranks, Parts0),
    selectchk(patient(clause(Stated))-Ranks, Parts0, Others),
    is_list(Stated),
    \+ memberchk(voice(passive)-_, Others),
    \+ memberchk(reflexive-_, Items),
    counted_control(Verb, Preposition, Form),
    (   stated_mood(Stated, infinitive)
    ->  true
    ;   Form == infinitive, timeless(Stated), \+ known(takes_subjunctive(Verb, _))
    ),
    ( memberchk(prep(Own)-_, Items) -> Own == Preposition ; true ),
    Controlled = controlled(Preposition, Sentence),
    (   selectchk(recipient(Object)-_, Others, Parts)
    ->  Sentence = Stated
    ;   \+ memberchk(voice(passive)-_, Stated),
        selectchk(agent(Object)-_, Stated, Sentence), Object \= clause(_),
        Parts = Others
    ).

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
    ;   member(Item, [person(_), number(_), tense(_)]), states(Sentence, Item)
    ;   sentence_part(Sentence, action(Action)),
        main_verb(Action, Verb, _),
        ( known(impersonal(Verb)) ; sentence_part(Sentence, patient(Phrase)), leads(Phrase, Verb) )
    ),
    !.

% With this patient, the verb needs no other subject: *faz frio*, *faltam três dias*.
leads(Phrase, Verb) :-
    (   known(impersonal_with(Verb, Words)),
        unnamed(Phrase, Items), is_list(Items),
        member(Item, [noun(Word), adj(Word), adv(Word)]), memberchk(Item-_, Items),
        memberchk(Word, Words)
    ;   known(presentational(Verb)), \+ known(copula(Verb)), \+ known(measured(Verb)),
        \+ listed_preposition(Verb, _)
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

%!  nominal_clause(+Lemma, +Preposition, +Sentence, +Scope, -Tree) is det.
%   The same after a noun or an adjective. One that takes a finite clause keeps a stated tense:
%   a certeza *de que venceu*, o medo *de que vença*.
nominal_clause(Lemma, Preposition, Sentence, Scope, Tree) :-
    (   states(Sentence, tense(_)), \+ states(Sentence, mood(_)),
        known(completes(Preposition)), counted_finite(nominal(Lemma))
    ->  ( counted_subjunctive(nominal(Lemma)) -> Demand = subjunctive ; Demand = none ),
        repeated_subject(Sentence, Scope, finite, Unsaid),
        finite_clause(Sentence, setting(word, Demand, Unsaid), Scope, Finite),
        after_preposition(Preposition, Finite, Tree)
    ;   governed_clause(Preposition, Sentence, Scope, Tree)
    ).

% It contracts with a question word, but not with a subject: dicas *do que* fazer.
after_preposition(Preposition, Clause, Tree) :-
    (   dependent(Clause, _, Asked), stated_role(Asked, question_word)
    ->  with_preposition(Preposition, Clause, Tree)
    ;   known(complementiser(Preposition)), has_dependent(Clause, mark)   % certeza *que* quer
    ->  Tree = Clause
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
