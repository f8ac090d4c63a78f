:- encoding(utf8).
:- module(prosa_reshaping,
          [ reshapes/1,                 % +Part
            reshaped_clause/4,          % +Parts, +Setting, +Outer, -Tree
            participle_clause/4         % +Parts, +Setting, +Outer, -Tree
          ]).

/** <module> Clauses that depart from agent, action, patient

Each is built as a plainer clause, and then changed.
*/

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../grammar/verb_groups').
:- use_module('../../tree').
:- use_module(actions).
:- use_module(asides).
:- use_module(building).
:- use_module(reported_speech).
:- use_module(scope).
:- use_module(simple_clauses).
:- use_module(speech).
:- use_module(subordination).

:- lexicon('syntax/adjectives').

%!  reshapes(?Part) is nondet.
%   The outermost change comes first.
reshapes(connective(_)).
reshapes(quoted).
reshapes(quoted(_)).
reshapes(cleft).
reshapes(speech(_)).
reshapes(speech(_, _)).
reshapes(subject_position(_)).
reshapes(agent(clause(_))).
reshapes(relative_pronoun(_)).
reshapes(predicative(_)).

%!  reshaped_clause(+Parts, +Setting, +Outer, -Tree) is det.
%   As clause_tree/4, for Parts of which one reshapes the clause.
reshaped_clause(Parts, Setting, Outer, Tree) :-
    reshapes(Part),
    selectchk(Part-Ranks, Parts, Others),
    !,
    reshaped(Part, Ranks, Others, Setting, Outer, Tree).

reshaped(connective(Word), _, Parts, setting(_, Demand, Unsaid), Outer, Tree) :-
    clause_tree(Parts, setting(word, Demand, Unsaid), Outer, Clause),
    leaf(Word, cconj, Conjunction),
    prepend(cc, conjunction, Conjunction, Clause, Tree).
reshaped(quoted, Ranks, Parts, Setting, Outer, Tree) :-
    reshaped(quoted(whole), Ranks, Parts, Setting, Outer, Tree).
reshaped(quoted(Extent), _, Parts, Setting, Outer, Tree) :-
    clause_tree(Parts, Setting, Outer, Clause),
    memberchk(Extent-Role, [whole-prelude, core-subject_quote, predicate-correlative]),
    in_quotes(Role, closing, Clause, Tree).
reshaped(predicative(Phrase), Ranks, Parts0, Setting, Outer, Tree) :-
    (   selectchk(action(Action)-Own, Parts0, action([transitive-[]|Items])-Own, Parts)
    ->  unnamed(Action, Items)                                  % *o* tornou famoso
    ;   refuse("predicative needs an action", [])
    ),
    clause_tree([second_complement(Phrase)-Ranks|Parts], Setting, Outer, Tree).
reshaped(relative_pronoun(_), _, Parts, Setting, Outer, Tree) :-
    (   sub_term(gap(_), Parts)
    ->  clause_tree(Parts, Setting, Outer, Tree)
    ;   refuse("relative_pronoun stands only inside relative(..), beside its self", [])
    ).
reshaped(subject_position(Stated), _, Parts, Setting, Outer, Tree) :-
    clause_tree(Parts, Setting, Outer, Clause),
    (   Stated == after_auxiliary, \+ has_dependent(Clause, aux)
    ->  Position = after_verb
    ;   Position = Stated
    ),
    memberchk(Position-Role, [start-subject, before_verb-subject, after_auxiliary-inner_aside,
                              after_verb-late_subject, end-final_subject]),
    (   changed_dependent(is_subject, with_role(Role), Clause, Moved)
    ->  Tree = Moved
    ;   Tree = Clause
    ).
reshaped(speech(Sentence), Ranks, Parts, Setting, Outer, Tree) :-
    reshaped(speech(Sentence, []), Ranks, Parts, Setting, Outer, Tree).
reshaped(speech(Sentence, Options), Ranks, Parts0, Setting, Outer, Tree) :-
    (   \+ memberchk(action(_)-_, Parts0)
    ->  (   forall(member(Part-_, Parts0), Part = punctuation(_)), \+ memberchk(reported-_, Options)
        ->  quotation(Sentence, Options, Tree)
        ;   refuse("speech needs an action, such as action([verb(dizer)])", [])
        )
    ;   memberchk(reported-_, Options)
    ->  (   memberchk(patient(_)-_, Parts0)
        ->  refuse("reported speech is the patient, so leave patient(..) out", [])
        ;   reported_speech(Sentence, Parts0, Reported),
            clause_tree([patient(clause(Reported))-Ranks|Parts0], Setting, Outer, Tree)
        )
    ;   own_words(Sentence, Parts0, Spoken),
        direct_speech(Spoken, Options, Role, Said),
        ( Role == quotation -> inverted(Parts0, Parts) ; Parts = Parts0 ),
        clause_tree(Parts, Setting, Outer, Clause),
        serving(parataxis, Role, Ranks, Said),
        attach_all([Said], Clause, Tree)
    ).
reshaped(agent(clause(Sentence)), Ranks, Parts, Setting, Outer, Tree) :-
    (   memberchk(action(Action)-_, Parts), voice(Parts, active)
    ->  main_verb(Action, Verb, Items)
    ;   refuse("a clause as the agent needs an action in the active voice", [])
    ),
    ( subjunctive_subject(Verb, Items, Parts) -> Demand = subjunctive ; Demand = none ),
    ( comes_first(Sentence, Verb, Parts) -> Role = subject ; Role = complement ),
    ( Role == subject -> maplist(after_subject, Parts, Others) ; Others = Parts ),
    clause_tree([subject_clause(Sentence, Demand, Role)-Ranks|Others], Setting, Outer, Tree).
reshaped(cleft, _, Parts, Setting, Outer, Tree) :-
    clause_tree(Parts, Setting, Outer, Clause),
    (   verb_chain(Clause, [Verb|_]),
        member(Role, [early_adjunct, question_word, subject]),
        changed_dependent(plays(Role), in_focus(Verb), Clause, Tree)
    ->  true
    ;   refuse("cleft needs an action, and an opening(..) or a subject to stress", [])
    ).

%!  participle_clause(+Parts, +Setting, +Outer, -Tree) is det.
%   A participle is passive, and precedes its subject: *feitas as contas*.
participle_clause(Parts0, Setting, Outer, Tree) :-
    delete(Parts0, voice(_)-_, Parts1),
    inverted([voice(passive)-[]|Parts1], Parts),
    clause_tree(Parts, Setting, Outer, Tree).

inverted(Parts0, Parts) :-
    (   memberchk(subject_position(_)-_, Parts0)
    ->  Parts = Parts0
    ;   Parts = [subject_position(after_verb)-[]|Parts0]
    ).

changed_dependent(Test, Change, Node0, Node) :-
    dependents(Node0, Dependents0),
    append(Earlier, [Old|Later], Dependents0),
    call(Test, Old),
    !,
    call(Change, Old, New),
    append(Earlier, [New|Later], Dependents),
    with_dependents(Dependents, Node0, Node).

after_subject(Part0-Ranks, Part-Ranks) :-
    ( Part0 = aside(Adjunct) -> Part = aside(Adjunct, [position(before_verb)-[]]) ; Part = Part0 ).

is_subject(Node) :-
    ( relation(Node, nsubj), plays(subject, Node) ; relation(Node, csubj) ).

plays(Role, Node) :-
    stated_role(Node, Role).

% *É possível que venha*, but *é claro que vem*; and then again, *não é certo que venha*.
subjunctive_subject(Verb, Items, Parts) :-
    (   known(copula(Verb)), memberchk(patient(Phrase)-_, Parts)
    ->  ( negated(Items) -> true ; \+ ( predicate_word(Phrase, Word), known(asserting(Word)) ) )
    ;   memberchk(patient(_)-_, Parts)
    ->  true                                                    % surpreende a todos que *venha*
    ;   ( negated(Items) -> Polarity = negative ; Polarity = positive ),
        calls_for_subjunctive(Verb, Items, Polarity)
    ).

predicate_word(Phrase, Word) :-
    unnamed(Phrase, Items),
    is_list(Items),
    member(Item-_, Items),
    compound(Item),
    Item =.. [Kind, Word|_],
    memberchk(Kind, [adj, noun]).

% *Fumar faz mal*, but *é bom dormir*, *vale a pena esperar* and *é uma pena que saia*.
comes_first(Sentence, Verb, Parts) :-
    is_infinitive(Sentence),
    \+ known(takes_clause_subject(Verb)), \+ known(precedes_its_subject(Verb)),
    memberchk(patient(Phrase)-_, Parts),
    unnamed(Phrase, Items),
    \+ ( known(copula(Verb)), is_list(Items), \+ memberchk(det(_)-_, Items) ).

% *Foi* ontem *que* ela chegou. *Ser* has the tense of the clause.
in_focus(Verb) -->
    {   feature(Verb, mood(ind)), feature(Verb, tense(Tense)), Tense \== pqp -> true
    ;   Tense = pres
    },
    { new_node(ser, aux, [mood(ind), tense(Tense), verbform(fin)], [], [], Copula),
      leaf(que, sconj, Link) },
    prepend(discourse, opening, Copula),
    attach(discourse, closing, Link).
