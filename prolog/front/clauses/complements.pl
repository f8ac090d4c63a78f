:- encoding(utf8).
:- module(prosa_complements,
          [ complements//3,             % +Parts, +Clause, ?Clitic
            placed//5                   % +Relation, +Role, +Ranks, +Wh, +Node
          ]).

/** <module> The parts of a clause other than its subject and verb group */

:- use_module('../../context').
:- use_module('../../grammar/commas').
:- use_module('../../grammar/government').
:- use_module('../../grammar/nominals', [person/1]).
:- use_module('../../morphology').
:- use_module('../../morphology/valency').
:- use_module('../../tree').
:- use_module(actions).
:- use_module(asides).
:- use_module(building).
:- use_module(coordination).
:- use_module(markup).
:- use_module(noun_phrases).
:- use_module(pronouns).
:- use_module(scope).
:- use_module(simple_clauses).
:- use_module(subordination).

%!  complements(+Parts, +Clause, ?Clitic)// is det.
%   Clause is clause(Verb, Items, Voice, Opening, Scope), with Verb `none` in a bare phrase. Clitic
%   takes the first unstressed pronoun, if it is unbound; any other is stressed (*o deu a mim*).
complements(Parts, Clause, Clitic, Placed, Rest) :-
    each_complement(Parts, Clause, Clitic, Built, []),
    (   Built = [_, _|_]
    ->  foldl(heavy_last(Built), Built, Placed, Rest)
    ;   append(Built, Rest, Placed)
    ).

each_complement([], _, _) --> [].
each_complement([Part-Ranks|Parts], Clause, Clitic) -->
    complement(Part, Ranks, Clause, Clitic),
    !,
    each_complement(Parts, Clause, Clitic).

% A short adjunct precedes a *que* clause (*disse ontem que...*), but not when one is a clause too.
% An object with a relative clause follows the recipient (*deu a Ana o livro que leu*).
heavy_last(Built, Node0) -->
    {   stated_role(Node0, adjunct),
        member(Complement, Built), stated_role(Complement, complement),
        member(Clause, Built), stated_role(Clause, adjunct), tag(Clause, verb)
    ->  with_role(late_adjunct, Node0, Node)
    ;   stated_role(Node0, recipient),
        member(Object, Built), stated_role(Object, object),
        dependent(Object, acl, Relative), attribute(Relative, subtype(relcl))
    ->  with_role(early_recipient, Node0, Node)
    ;   Node = Node0
    },
    [Node].

complement(controlled(Preposition, Sentence), Ranks, clause(_, _, _, _, Scope), _) -->
    { governed_clause(Preposition, Sentence, Scope, Clause) },
    placed(xcomp, complement, Ranks, _, Clause).
complement(patient(clause(Stated)), Ranks, clause(Verb, Items, Voice, _, Scope), Clitic) -->
    { (   known(causative(Verb)), var(Clitic),                  % deixou-*me* sair
          caused(Stated, Causee, Sentence), object_clitic(obj, Causee, Clitic)
      ->  true
      ;   Sentence = Stated
      ),
      complement_clause(Sentence, Verb, Items, Scope, Usual, Clause),
      ( Voice == passive -> Relation = csubj ; Relation = Usual ) },
    placed(Relation, complement, Ranks, _, Clause).
complement(patient(_), _, clause(_, _, passive, _, _), _) --> [].
complement(patient(Phrase), Ranks, clause(Verb, Items, _, _, Scope), Clitic) -->
    { patient_use(Verb, Items, Usual), phrase_use(Phrase, Verb, Items, Scope, Usual, Use) },
    (   { Use \== predicate, is_subject(Phrase, Scope, Subject) }
    ->  oneself(Use, Subject, oblique_object, Ranks, Scope, Clitic)
    ;   { Use == object, var(Clitic), object_clitic(obj, Phrase, Clitic) }
    ->  []
    ;   { constituent_scope(Scope, Inner, Wh),
          noun_phrase(Phrase, Use, Inner, Node),
          patient_function(Use, Node, Relation, Role) },
        placed(Relation, Role, Ranks, Wh, Node)
    ).
complement(agent(Phrase), Ranks, clause(_, _, passive, _, Scope), _) -->
    { constituent_scope(Scope, Inner, Wh),
      noun_phrase(Phrase, after(por), Inner, Node),
      with_attribute(subtype(agent), Node, Agent) },
    placed(obl, passive_agent, Ranks, Wh, Agent).
complement(recipient(Phrase), Ranks, clause(_, _, _, _, Scope), Clitic) -->
    (   { is_subject(Phrase, Scope, Subject) }
    ->  oneself(after(a), Subject, recipient, Ranks, Scope, Clitic)
    ;   { var(Clitic), object_clitic(iobj, Phrase, Clitic) }
    ->  []
    ;   { constituent_scope(Scope, Inner, Wh),
          noun_phrase(Phrase, after(a), Inner, Node) },
        placed(iobj, recipient, Ranks, Wh, Node)
    ).
complement(adjunct(pp(Preposition, Phrase)), Ranks, clause(_, _, _, _, Scope), Clitic) -->
    { is_subject(Phrase, Scope, Subject), \+ known(takes_nominative(Preposition)) },
    oneself(after(Preposition), Subject, adjunct, Ranks, Scope, Clitic).
complement(adjunct(Adjunct), Ranks, clause(_, _, _, _, Scope), _) -->
    { constituent_scope(Scope, Inner, Wh),
      adjunct_tree(Adjunct, Inner, Relation, Plain),
      scope_tense(Scope, Tense),
      (   var(Wh), ( Adjunct = clause(none, _) ; set_off(Plain, Tense) )
      ->  between_marks(',', ',', Plain, Node)
      ;   Node = Plain
      ) },
    placed(Relation, adjunct, Ranks, Wh, Node).
complement(front(Adjunct), Ranks, clause(_, _, _, Opening, Scope), _) -->
    { constituent_scope(Scope, Inner, Wh), adjunct_tree(Adjunct, Inner, Relation, Node) },
    leading(Relation, front, Ranks, Opening, Wh, Node).
complement(opening(Adjunct), Ranks, clause(_, _, _, _, Scope), _) -->
    { constituent_scope(Scope, Inner, Wh), adjunct_tree(Adjunct, Inner, Relation, Node) },
    placed(Relation, early_adjunct, Ranks, Wh, Node).
complement(aside(Adjunct), Ranks, Clause, Clitic) -->
    complement(aside(Adjunct, []), Ranks, Clause, Clitic).
complement(aside(Adjunct, Options), Ranks, clause(_, _, _, _, Scope), _) -->
    { constituent_scope(Scope, Inner, Wh),
      adjunct_tree(Adjunct, Inner, Relation, Plain),
      scope_subject(Scope, Subject),
      ( Wh == relative -> Node = Plain, Opens = Wh ; aside(Options, Subject, Role, Plain, Node) ) },
    placed(Relation, Role, Ranks, Opens, Node).
complement(second_complement(Phrase), Ranks, clause(_, _, _, _, Scope), _) -->
    { constituent_scope(Scope, Inner, Wh), noun_phrase(Phrase, predicate, Inner, Node) },
    placed(xcomp, predicative, Ranks, Wh, Node).
complement(subject_clause(Sentence, Demand, Role), Ranks, clause(_, _, _, _, Scope), _) -->
    { subject_clause(Sentence, Demand, Scope, Clause) },
    placed(csubj, Role, Ranks, _, Clause).
complement(vocative(Phrase), Ranks, clause(_, _, _, Opening, Scope), _) -->
    { constituent_scope(Scope, Inner, _), noun_phrase(Phrase, subject, Inner, Node) },
    leading(vocative, vocative, Ranks, Opening, _, Node).
complement(Part, _, _, _) -->
    { ( read_by_clause(Part) ; markup_item(Part) ) -> true ; unbuilt(Part) }.

read_by_clause(action(_)).
read_by_clause(agent(_)).
read_by_clause(capital(_)).
read_by_clause(punctuation(_)).
read_by_clause(question(_)).
read_by_clause(register(_)).
read_by_clause(voice(_)).

% Only an id or an entity says so, since two phrases that are alike may be two people. The id of a
% pronoun or of *um gato* stands for no one in particular.
is_subject(named(Id, Phrase), Scope, Subject) :-
    ( Id = entity(_) -> true ; unnamed(Phrase, Plain), definite(Plain), \+ lone_pronoun(Plain, _) ),
    scope_clause(Scope, clause(_, _, Parts, _)),
    subject_phrase(Parts, Subject, _),
    Subject = named(Id, _).

% Davi *se* defendeu; Ana gosta *de si mesma*.
oneself(Use, Subject, Role, Ranks, Scope, Clitic) -->
    (   { Use == object, var(Clitic) }
    ->  { reflexive_pronoun(Clitic) }
    ;   { ( Use = after(Preposition) -> true ; Preposition = a ),
          stressed_reflexive(Subject, Phrase),
          noun_phrase(Phrase, after(Preposition), Scope, Node) },
        placed(obl, Role, Ranks, _, Node)
    ).

% The lexicon's preposition is not for *mora sozinha* or *mora no centro*.
phrase_use(Phrase, Verb, Items, Scope, Usual, Use) :-
    unnamed(Phrase, Plain),
    (   memberchk(prep(_)-_, Items)
    ->  Use = Usual
    ;   Usual = after(_), is_list(Plain),
        forall(( member(Item-_, Plain), \+ markup_item(Item) ),
               ( functor(Item, Name, _), memberchk(Name, [adj, pp]) ))
    ->  Use = object
    ;   Usual = after(_), known(presentational(Verb)), \+ has_own_subject(Items, Scope),
        counted_people(Plain)                                   % *entraram 3 alunos*
    ->  Use = object
    ;   Usual == object, unlisted_preposition(Verb, Items, Plain, Preposition),
        is_complement(Plain, Verb, Items, Scope)
    ->  Use = after(Preposition)
    ;   Use = Usual
    ).

unlisted_preposition(Verb, Items, Phrase, Preposition) :-
    (   (   known(destination_verb(Verb))
        ;   known(returns(Verb)), is_list(Phrase), destination(Phrase)
        ),
        \+ memberchk(reflexive-_, Items)
    ->  Preposition = a
    ;   governor(Verb, Items, Governor), usual_preposition(Governor, Preposition)
    ).

destination(Phrase) :-
    memberchk(place(_)-_, Phrase).
destination(Phrase) :-
    memberchk(det(definite)-_, Phrase),
    memberchk(noun(Noun)-_, Phrase),
    noun_reading(Noun, Lemma, _, _),
    \+ known(returned(Lemma)).

% *Foi à feira*, but an amount or a time takes no preposition (*voltou três vezes*), and nor does a
% subject after its verb (*chegou a encomenda*).
is_complement(Phrase, Verb, Items, Scope) :-
    (   \+ is_list(Phrase)
    ->  Phrase =.. [_, [First|_]], unnamed(First, Plain), is_complement(Plain, Verb, Items, Scope)
    ;   memberchk(place(_)-_, Phrase)
    ->  true
    ;   (   memberchk(noun(Noun)-_, Phrase)
        ->  \+ known(time_word(Noun))
        ;   memberchk(name(_)-_, Phrase)
        ),
        \+ ( member(Item-_, Phrase), functor(Item, Name, _),
             memberchk(Name, [count, measure, money, percent, range]) ),
        (   has_own_subject(Items, Scope)
        ->  true
        ;   \+ memberchk(reflexive-_, Items), \+ known(presentational(Verb)),
            \+ counted_inversion(Verb, always)
        )
    ).

has_own_subject(Items, Scope) :-
    ( scope_subject(Scope, said) ; memberchk(person(_)-_, Items) ; memberchk(mood(_)-_, Items) ),
    !.

counted_people(Phrase) :-
    is_list(Phrase),
    ( memberchk(count(_)-_, Phrase) ; memberchk(count(_, _)-_, Phrase) ),
    memberchk(noun(Noun)-_, Phrase),
    noun_reading(Noun, Lemma, _, _),
    leaf(Lemma, noun, Node),
    person(Node).

patient_function(object, Node, Relation, object) :-
    ( depictive(Node) -> Relation = xcomp ; Relation = obj ).
patient_function(predicate, _, xcomp, predicate).
patient_function(after(_), _, obl, oblique_object).

% A bare adjective describes the subject: *mora sozinha*.
depictive(Node) :-
    tag(Node, adj),
    \+ has_dependent(Node, det).

% After a conjunction, a leading phrase has a comma on both sides: *disse que, ontem, ela saiu*.
leading(Relation, Role, Ranks, Opening, Wh, Plain) -->
    {   nonvar(Wh) -> Node = Plain
    ;   Opening == pause -> with_comma(Plain, Node)
    ;   between_marks(',', ',', Plain, Node)
    },
    placed(Relation, Role, Ranks, Wh, Node).

%!  placed(+Relation, +Role, +Ranks, +Wh, +Node)// is det.
%   A constituent with a relative or an interrogative word opens its clause.
placed(Relation, Role, Ranks, Wh, Node) -->
    {   var(Wh) -> serving(Relation, Role, Ranks, Node)
    ;   Wh == relative -> serving(Relation, relative_word, [], Node)
    ;   serving(Relation, question_word, [], Node)
    },
    [Node].

adjunct_tree(Adjunct, Scope, Relation, Node) :-
    (   Adjunct = adv(Adverb)
    ->  Relation = advmod, leaf(Adverb, adv, Node)
    ;   Adjunct = text(Text)
    ->  Relation = obl, verbatim_leaf(Text, x, Node)
    ;   Adjunct = clause(Sentence)
    ->  Relation = advcl, reduced_clause(Sentence, Scope, Node)
    ;   Adjunct = clause(Conjunction, Sentence)
    ->  Relation = advcl, adverbial_clause(Conjunction, Sentence, Scope, Node)
    ;   (   prepositional_tree(Adjunct, Scope, Node)
        ->  true
        ;   noun_phrase(Adjunct, object, Scope, Node)
        ),
        ( ( tag(Node, verb) ; depictive(Node) ) -> Relation = advcl ; Relation = obl )
    ).
