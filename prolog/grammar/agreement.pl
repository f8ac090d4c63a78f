:- encoding(utf8).
:- module(prosa_agreement,
          [ agree/1                     % +Tree
          ]).

/** <module> Agreement: filling in the open features of a tree, from the root down

A word agrees with its *controller*, which its relation to its head gives it:

  | noun(Agreement)      | the noun that it modifies: *as* casas *novas* |
  | subject(Agreement)   | what it is said of: elas são *professoras*, saíram *cansadas* |
  | role(Agreement)      | likewise, after a preposition: entrou como *sócia* |
  | predicate(Agreement) | what the predicate states of its subject: *dentistas* chegaram |
  | none                 | nothing |

The context of a word is context(Subject, Antecedent): the agreement of the subject of its clause,
and that of the antecedent of the relative clause that it is in. Either may be `none`.
*/

:- use_module('../context').
:- use_module('../tree').
:- use_module(control).
:- use_module(nominals).
:- use_module(pronouns).
:- use_module(subjects).
:- use_module(verb_groups).

:- lexicon('syntax/adjectives').
:- lexicon('syntax/connectives').
:- lexicon('syntax/control').
:- lexicon('syntax/verbs').

%!  agree(+Tree) is det.
agree(Tree) :-
    agree(Tree, none, context(none, none), _).

% agree(+Node, +Controller, +Context, -Subject): Subject is that of the clause that Node heads.
agree(Node, Controller, Context, Subject) :-
    dependents(Node, Dependents),
    (   Dependents == [], \+ tag(Node, verb), \+ tag(Node, aux)
    ->  agree_word(Node, Controller),
        arg(1, Context, Subject)
    ;   heads_clause(Node)
    ->  agree_clause(Node, Controller, Context, Subject, Inner, Verb),
        ( tag(Node, verb) -> Own = Controller ; said_of(Subject, Own) ),
        agree_dependents(Dependents, Node, Own, Verb, Inner, Subject)
    ;   agree_word(Node, Controller),
        arg(1, Context, Subject),
        agree_dependents(Dependents, Node, Controller, none, Context, Subject)
    ).

% Verb is the agreement of the finite verb, which a reflexive pronoun shares.
agree_clause(Node, Controller, Context, Subject, context(Subject, Antecedent), Verb) :-
    Context = context(_, Antecedent),
    verb_chain(Node, Verbs),
    own_verbs(Node, Verbs, Chain),
    verb_forms(Chain, Node),
    clause_subject(Node, Chain, Controller, Antecedent, How, Subject),
    (   tag(Node, Tag), ( Tag == verb ; Tag == aux )
    ->  true
    ;   predicated(Node, Node, Subject, Predicated),
        agree_word(Node, Predicated)
    ),
    verb_agreement(Node, Chain, How, Subject, Verb),
    agree_verbs(Chain, How, Verb).

% In *a ideia é que saiam*, the copula belongs to an outer subject.
own_verbs(Node, Verbs, Chain) :-
    (   Verbs = [Copula|Chain], Chain \== [], relation(Copula, cop),
        dependent(Node, nsubj, Outer), attribute(Outer, subtype(outer))
    ->  verb_forms([Copula], Copula),
        phrase_agreement(Outer, none, Agreement),
        agree_verbs([Copula], said, Agreement)
    ;   Chain = Verbs
    ).

% A finite verb agrees in person and number, and so does an infinitive that has its own subject.
% A participle agrees in gender and number, except after *ter*.
agree_verbs([], _, _).
agree_verbs([Node|Chain], How, Verb) :-
    Verb = agr(Person, Gender, Number),
    agreement(Node, agr(OwnPerson, OwnGender, OwnNumber)),
    verbal(Node, verbal(Form, _, _, Voice, _)),
    (   ( Form == fin ; Form == inf, How == said )
    ->  fill(OwnPerson, Person), fill(OwnNumber, Number)
    ;   Form == part, Voice \== act, tag(Node, verb)
    ->  fill(OwnGender, Gender), fill(OwnNumber, Number)
    ;   true
    ),
    agree_verbs(Chain, implied, Verb).

% A conjunct is controlled as its head is, but a clause shares the subject of the one before it.
agree_dependents([], _, _, _, _, _).
agree_dependents([Node|Nodes], Head, HeadController, Verb, Context, Previous) :-
    relation(Node, Relation),
    (   Relation == conj
    ->  conjunct_controller(Node, Head, HeadController, Previous, Controller),
        agree(Node, Controller, Context, Next)
    ;   Relation == punct, dependents(Node, [])
    ->  Next = Previous
    ;   memberchk(Relation, [aux, cop])
    ->  dependents(Node, Dependents),
        agree_dependents(Dependents, Node, none, Verb, Context, Previous),
        Next = Previous
    ;   ( attribute(Node, modifies(list)) -> whole_list(Head, Whole) ; Whole = Head ),
        once(( controller(Relation, Node, Whole, Verb, Context, Controller) ; Controller = none )),
        inner_context(Relation, Node, Whole, Context, Inner),
        agree(Node, Controller, Inner, _),
        Next = Previous
    ),
    agree_dependents(Nodes, Head, HeadController, Verb, Context, Next).

% A stand-in for Head and its conjuncts together: o pai e a mãe *aflitos*.
whole_list(Head, Whole) :-
    phrase_agreement(Head, none, Agreement),
    new_node('', noun, [], [], [], Whole),
    agreement(Whole, Agreement).

conjunct_controller(Node, Head, HeadController, Previous, Controller) :-
    (   (   has_dependent(Node, mark), wished_for(Node, Head)   % quer que venha e que *fique*
        ;   attribute(Node, gapped(yes)), nominal(Node)         % e *os ladrões*, soltos
        )
    ->  Controller = none
    ;   heads_clause(Head), heads_clause(Node)
    ->  like_first_conjunct(Node, Head),
        said_of(Previous, Controller)
    ;   elided_noun(Node, Head, _), \+ tag(Head, verb)          % a casa de Ana e *a* de Rui
    ->  agreement(Head, Agreement),
        Controller = role(Agreement)
    ;   tag(Head, verb)                                         % é médica e *professora*
    ->  (   ( tag(Node, adj) ; has_dependent(Head, xcomp) )
        ->  predicated(Node, Head, Previous, Controller)
        ;   Controller = none
        )
    ;   tag(Head, adj), \+ nominal(Node)                        % pretas e *brancas*
    ->  modified(Head, Controller)
    ;   has_dependent(Head, case), nominal(Node)                % casa de Ana e *professores*
    ->  Controller = none
    ;   Controller = HeadController
    ).

% controller(+Relation, +Node, +Head, +Verb, +Context, -Controller)
controller(det, _, Head, _, _, Controller) :-
    (   counted_in_millions(Head)                               % *os* dois milhões de pessoas
    ->  Controller = noun(agr(3, masc, plur))
    ;   modified(Head, Controller)
    ).
controller(amod, _, Head, _, _, Controller) :-
    modified(Head, Controller).
controller(nummod, _, Head, _, _, Controller) :-
    modified(Head, Controller).
controller(flat, Node, Head, _, _, Controller) :-               % vinte e *duas*
    tag(Node, num),
    modified(Head, Controller).
controller(fixed, _, Head, _, _, Controller) :-
    (   dependent(Head, fixed, Noun), tag(Noun, noun)           % *às* vezes
    ->  agree_word(Noun, none),
        modified(Noun, Controller)
    ;   modified(Head, Controller)
    ).
controller(_, Node, Head, Verb, context(_, Antecedent), noun(Agreement)) :-
    tag(Node, pron),
    (   reflexive(Node)
    ->  Agreement = Verb
    ;   refers_to_antecedent(Node, Head),
        Agreement = Antecedent
    ),
    Agreement \== none.
controller(Relation, Node, Head, _, Context, Controller) :-     % contratou-a como *diretora*
    memberchk(Relation, [obl, advcl]),
    role_phrase(Node),
    ( dependent(Node, case, Link) ; dependent(Node, mark, Link) ),
    lemma(Link, Preposition),
    lemma(Head, Verb),
    known(introduces_role(Verb, Preposition)),
    (   dependent(Head, obj, Object), \+ reflexive(Object)
    ->  phrase_agreement(Object, none, Agreement)
    ;   arg(1, Context, Subject), predicated(Node, Head, Subject, subject(Agreement))
    ),
    Controller = role(Agreement).
controller(acl, Node, Head, _, _, subject(Agreement)) :-        % quem *gosta*
    tag(Head, pron),
    lemma(Head, Lemma),
    known(free_relative(Lemma)),
    relative_clause(Node),
    agreement(Head, Agreement).
controller(discourse, Node, Head, _, _, subject(Agreement)) :-  % *foram* eles que saíram
    tag(Node, aux),
    relation(Head, nsubj),
    phrase_agreement(Head, none, Agreement).
controller(Relation, Node, Head, _, _, role(Agreement)) :-      % maior que *a* de ontem
    ( Relation == obl ; Relation == obj ; Relation == nmod ),
    elided_noun(Node, Head, Antecedent),
    phrase_agreement(Antecedent, none, Agreement).
controller(xcomp, Node, Head, _, _, none) :-                    % as casas custam *caro*
    lemma(Node, Adjective),
    known(adverb_with(Adjective, Verbs)),
    lemma(Head, Verb), memberchk(Verb, Verbs).
controller(Relation, Node, Head, _, _, subject(Agreement)) :-
    memberchk(Relation, [xcomp, ccomp, advcl, obl]),
    controlling_object(Node, Head, Object),
    phrase_agreement(Object, none, Agreement).
controller(obl, Node, Head, _, context(Subject, _), Controller) :-      % foi eleita *diretora*
    tag(Node, noun),
    lemma(Head, Verb),
    known(object_predicate(Verb)),
    \+ has_dependent(Head, obj),
    predicated(Node, Head, Subject, Controller).
controller(acl, Node, Head, _, context(Subject, _), Controller) :-
    (   (   has_dependent(Node, mark),                         % vontade de *me* casar
            \+ role_phrase(Node), \+ passive_infinitive(Node)
        ;   relative_clause(Node)
        )
    ->  said_of(Subject, Controller)
    ;   attribute(Node, subject(elided))                        % peças a *serem trocadas*
    ->  agreement(Head, agr(_, Gender, Number)),
        Controller = subject(agr(3, Gender, Number))
    ;   modified(Head, Controller)                              % casas *construídas* ontem
    ).
controller(appos, Node, Head, _, _, subject(Agreement)) :-      % Ana, *professora*
    agreement(Head, agr(Person, Gender, Number)),
    (   tag(Node, noun), sexless(Head)
    ->  Agreement = agr(Person, _, Number)
    ;   Agreement = agr(Person, Gender, Number)
    ).
controller(nmod, _, Head, _, _, subject(Agreement)) :-          % a aluna *pesquisadora*
    agreement(Head, Agreement).
controller(xcomp, Node, Head, _, context(Subject, _), Controller) :-
    \+ has_dependent(Head, ccomp),                              % deixou *claro* que
    predicated(Node, Head, Subject, Controller).
controller(advcl, Node, _, _, context(Subject, _), Controller) :-
    \+ may_be_impersonal(Node),
    said_of(Subject, Controller).
controller(ccomp, Node, Head, _, context(Subject, _), Controller) :-
    \+ wished_for(Node, Head),
    \+ may_be_impersonal(Node),
    said_of(Subject, Controller).
controller(orphan, Node, Head, _, _, subject(Agreement)) :-     % e os ladrões, *soltos*
    attribute(Head, gapped(yes)), nominal(Head), \+ has_dependent(Head, case),
    tag(Node, adj),
    phrase_agreement(Head, none, Agreement).
controller(orphan, Node, _, _, context(Subject, _), Controller) :-
    ( tag(Node, adj) ; heads_clause(Node) ),
    said_of(Subject, Controller).

role_phrase(Node) :-
    forall(dependent(Node, det, Determiner),
           ( lemma(Determiner, Lemma), known(determiner_class(Lemma, possessive)) )),
    ( heads_clause(Node) -> verb_chain(Node, [Only]), feature(Only, verbform(part)) ; true ).

% *se for necessário*, *conforme se lê*, *como se esperava*
may_be_impersonal(Clause) :-
    (   ( Predicate = Clause ; dependent(Clause, xcomp, Predicate), tag(Predicate, adj) ),
        lemma(Predicate, Lemma), known(often_impersonal(Lemma))
    ;   (   dependent(Clause, mark, Mark), lemma(Mark, Link), known(cites(Link))
        ;   lemma(Clause, Verb), known(supposes(Verb))
        ),
        dependent(Clause, expl, Pronoun), reflexive(Pronoun)
    ),
    \+ attribute(Clause, subject(elided)).

% In *quero que venha*, someone else comes.
wished_for(Clause, Head) :-
    \+ attribute(Clause, subject(elided)),
    lemma(Head, Verb),
    known(takes_subjunctive(Verb, _)),
    \+ known(speech_verb(Verb)),                                % negou que *soubesse*
    verb_chain(Clause, [First|_]),
    feature(First, mood(sub)).

inner_context(Relation, Node, Head, Context, Inner) :-
    (   Relation == acl, relative_clause(Node)
    ->  agreement(Head, Agreement),
        arg(1, Context, Subject),
        Inner = context(Subject, Agreement)
    ;   ( Relation == nsubj ; Relation == parataxis )
    ->  arg(2, Context, Antecedent),
        Inner = context(none, Antecedent)
    ;   Inner = Context
    ).

modified(Head, noun(Agreement)) :-
    agreement(Head, Agreement).

% A predicate noun takes no gender from a subject such as *a vítima*.
predicated(Node, Head, Subject, Controller) :-
    (   tag(Node, noun), Subject = agr(Person, _, Number), sexless_subject(Head)
    ->  Controller = subject(agr(Person, _, Number))
    ;   tag(Node, pron), lemma(Node, Lemma), known(asks_amount(Lemma)), Subject = agr(_, _, sing)
    ->  Controller = none
    ;   said_of(Subject, Controller)
    ).

said_of(Subject, Controller) :-
    ( Subject == none -> Controller = none ; Controller = subject(Subject) ).
