:- encoding(utf8).
:- module(prosa_simple_clauses,
          [ clause_tree/4,              % +Parts, +Setting, +Outer, -Tree
            subject_phrase/3,           % +Parts, -Phrase, -Ranks
            voice/2,                    % +Parts, -Voice
            without_verb/2              % +Dependents, -Tree
          ]).

/** <module> One clause: a subject, a verb group and their complements

A setting is setting(Opening, Demand, Unsaid). Opening is what precedes the clause: a `pause` or a
`word`. Demand is the mood that is asked of it (moods.pl). Unsaid is what an earlier clause has
already said: `nothing`, the `subject`, or the subject and the `verb`. The subject of an infinitive
that the clause around it names is `controlled`.
*/

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../grammar/nominals').
:- use_module('../../grammar/subjects', [takes_either_number/1]).
:- use_module('../../memo').
:- use_module('../../order/orders').
:- use_module('../../tree').
:- use_module(actions).
:- use_module(building).
:- use_module(complements).
:- use_module(moods).
:- use_module(noun_phrases).
:- use_module(pronouns).
:- use_module(questions).
:- use_module(reshaping).
:- use_module(scope).
:- use_module(stated_features).
:- use_module(subordination).

%!  clause_tree(+Parts, +Setting, +Outer, -Tree) is det.
%   Outer is the scope around the clause.
clause_tree(Stated, Setting, Outer, Tree) :-
    member(Part-_, Stated),
    reshapes(Part),
    !,
    reshaped_clause(Stated, Setting, Outer, Tree).
clause_tree(Stated, Setting, Outer, Tree) :-
    voice(Stated, Voice),
    asked_parts(Stated, Question, Parts),
    (   memberchk(action(_)-_, Parts)
    ->  verbal_clause(Parts, Question, Voice, Setting, Outer, Clause)
    ;   bare_phrase(Parts, Question, Setting, Clause)
    ),
    (   memberchk(register(Register)-_, Parts)
    ->  with_attribute(register(Register), Clause, Tree)
    ;   Tree = Clause
    ).

%!  voice(+Parts, -Voice) is det.
voice(Parts, Voice) :-
    (   memberchk(voice(passive)-_, Parts)
    ->  (   memberchk(action(_)-_, Parts)
        ->  Voice = passive
        ;   refuse("voice(passive) needs an action", [])
        )
    ;   Voice = active
    ).

%!  subject_phrase(+Parts, -Phrase, -Ranks) is semidet.
subject_phrase(Parts, Phrase, Ranks) :-
    (   memberchk(voice(passive)-_, Parts)
    ->  memberchk(patient(Phrase)-Ranks, Parts)
    ;   memberchk(agent(Phrase)-Ranks, Parts)
    ),
    Phrase \= clause(_).

verbal_clause(Given, Question, Voice, Setting, Outer, Tree) :-
    memberchk(action(Action)-Ranks, Given),
    scope_tense(Outer, OuterTense),
    arg(2, Setting, Demand),
    memo(tensed_verb(Action, Demand, OuterTense, Verb, Items, Form, Tense)),
    ( raised_object(Verb, Items, Given, Raised) -> Parts = Raised ; Parts = Given ),
    (   Form = participle-_, Voice == active
    ->  participle_clause(Parts, Setting, Outer, Tree)
    ;   tensed_clause(Parts, Question, Voice, Setting, verb(Verb, Items, Ranks, Form, Tense), Tree)
    ).

tensed_verb(Action, Demand, OuterTense, Verb, Items, Form, Tense) :-
    main_verb(Action, Verb, Stated),
    mood_and_tense(Demand, Stated, OuterTense, Items, Form),
    form_time(Form, Items, OuterTense, Tense).

tensed_clause(Parts, Question, Voice, setting(Opening, _, Unsaid),
              verb(Verb, Items, Ranks, Form, Tense), Tree) :-
    (   subject_phrase(Parts, Phrase, SubjectRanks)
    ->  clause_scope(said, Tense, clause(Verb, Items, Parts, Subject), Scope),
        clause_scope(said, Tense, SubjectScope),
        constituent_scope(SubjectScope, Inner, Wh),
        noun_phrase(Phrase, subject, Inner, Active),
        ( Voice == passive -> with_attribute(subtype(pass), Active, Subject) ; Subject = Active ),
        subject(Unsaid, Form, Phrase, SubjectRanks, Wh, Subject, Addressed, Said, Complements),
        ( chosen_number(Items, Subject, Number) -> Person = [Number] ; Person = Addressed )
    ;   clause_scope(unsaid, Tense, clause(Verb, Items, Parts, none), Scope),
        stated_person(Verb, Items, Person),
        ( Voice-Opening-Person == passive-pause-[] -> lone_passive(Parts, Form) ; true ),
        Said = Complements
    ),
    (   Unsaid == verb
    ->  Clitic = none
    ;   memberchk(reflexive-_, Items), Voice == active
    ->  reflexive_pronoun(Clitic)
    ;   true
    ),
    complements(Parts, clause(Verb, Items, Voice, Opening, Scope), Clitic, Complements, Asking),
    question_parts(Question, Verb, Items, Parts, Asking, []),
    question_order(Verb, Said, Dependents),
    (   Unsaid == verb
    ->  without_verb(Dependents, Tree)
    ;   form_features(Form, Person, Features),
        verb_group(Verb, Items-Ranks, Voice, Features, Clitic, Dependents, Clause),
        (   ( Unsaid == subject ; Form = infinitive-_, memberchk(inflected-_, Items) )
        ->  with_attribute(subject(elided), Clause, Tree)
        ;   Tree = Clause
        )
    ).

% The ending of an imperative says its pronoun, and any other subject is who is addressed.
% Person is the features that the verb then has to state, as it does for a silent mention.
subject(Unsaid, Form, Phrase, Ranks, Wh, Subject, Person) -->
    (   { Unsaid \== nothing }
    ->  { Person = [] }
    ;   { Form \= imperative-_, Phrase \= named(_, [silent-_|_]) }
    ->  { Person = [] },
        placed(nsubj, subject, Ranks, Wh, Subject)
    ;   { lone_pronoun(Phrase, _) }
    ->  { phrase_agreement(Subject, none, agr(Own, Gender, Number)),
          Person = [person(Own), number(Number)|More],
          ( sources(Subject, default, _) -> More = [] ; More = [gender(Gender)] ) }
    ;   { Person = [], with_comma(Subject, Addressed) },
        placed(nsubj, vocative, Ranks, _, Addressed)
    ).

% With only an agent, the writer has probably taken it for the subject.
lone_passive(Parts, Mood-_) :-
    (   Mood == indicative, memberchk(agent(_)-_, Parts), \+ memberchk(patient(_)-_, Parts)
    ->  refuse("voice(passive) needs a patient, which becomes the subject, or else the person(..) \c
                of the action", [])
    ;   true
    ).

% Where the norm allows both numbers, the action may state one: *Rui ou Ivo será*, *a maioria dos
% alunos saíram*.
chosen_number(Items, Subject, number(Number)) :-
    memberchk(number(Name)-_, Items),
    takes_either_number(Subject),
    feature_value(Name, Number).

% An action's own person and number count only where its subject may be left out.
stated_person(Verb, Items, Features) :-
    (   known(impersonal(Verb))
    ->  Features = []
    ;   (   memberchk(person(Person)-_, Items)
        ->  Features = [person(Person)|More]
        ;   Features = More
        ),
        (   memberchk(number(Name)-_, Items)
        ->  feature_value(Name, Number), More = [number(Number)|Rest]
        ;   More = Rest
        ),
        (   memberchk(gender(Stated)-_, Items)
        ->  feature_value(Stated, Gender), Rest = [gender(Gender)]
        ;   Rest = []
        )
    ).

bare_phrase(Parts, Question, setting(Opening, _, _), Tree) :-
    clause_scope(unsaid, present, Scope),
    (   memberchk(agent(Phrase)-Ranks, Parts)
    ->  noun_phrase(Phrase, subject, Scope, Agent),
        placed(nsubj, subject, Ranks, _, Agent, Dependents, Complements)
    ;   Dependents = Complements
    ),
    complements(Parts, clause(none, [], active, Opening, Scope), none, Complements, Asking),
    question_parts(Question, none, [], Parts, Asking, []),
    without_verb(Dependents, Tree).

%!  without_verb(+Dependents, -Tree) is det.
%   The parts come in the order that they would have around a verb.
without_verb(Dependents, Tree) :-
    new_node('', verb, [], [], Dependents, Verb),
    place(Verb, place(_, _, _, [])),
    rule_order(Verb, Order),
    convlist(dependent_at(Dependents), Order, Ordered),
    (   in_sequence(Ordered, Sequence)
    ->  Tree = Sequence
    ;   refuse("a sentence needs something to say, such as agent(..) or action(..)", [])
    ).

dependent_at(Dependents, Position, Node) :-
    nth1(Position, Dependents, Node).
