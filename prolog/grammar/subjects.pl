:- encoding(utf8).
:- module(prosa_subjects,
          [ clause_subject/6,           % +Node, +Chain, +Controller, +Antecedent, -How, -Subject
            takes_either_number/1,      % +Subject
            verb_agreement/5            % +Node, +Chain, +How, +Subject, -Agreement
          ]).

/** <module> The subject of a clause, and what its verb agrees with */

:- use_module('../context').
:- use_module('../morphology/valency').
:- use_module('../tree').
:- use_module(nominals).
:- use_module(pronouns).

:- lexicon('syntax/connectives').
:- lexicon('syntax/control').
:- lexicon('syntax/pronouns').
:- lexicon('syntax/units').

%!  clause_subject(+Node, +Chain, +Controller, +Antecedent, -How, -Subject) is det.
%   Subject is the agreement of the subject of the clause that Node heads, or `none`. How is `said`,
%   `stated` on the verb, `implied` by the clause around it, `impersonal`, or `unknown`.
clause_subject(Node, Chain, Controller, Antecedent, How, Subject) :-
    (   dependent(Node, nsubj, Phrase), \+ attribute(Phrase, subtype(outer))
    ->  How = said,
        subject_controller(Phrase, Node, Chain, Antecedent, Own),
        phrase_agreement(Phrase, Own, Plain),
        ( by_sense(Phrase, Chain, Plain, Other) -> Subject = Other ; Subject = Plain )
    ;   attribute(Node, subject(elided)), Controller = subject(Subject)
    ->  How = said
    ;   impersonal(Node)
    ->  How = impersonal, Subject = none
    ;   Chain = [First|_], stated_subject(First, Node, Controller, Subject)
    ->  How = stated
    ;   said_of_nothing(Node)
    ->  How = unknown, Subject = none
    ;   Chain = [First|_], addressee(First, Node, agr(_, Gender, Number))
    ->  How = implied, Subject = agr(3, Gender, Number)
    ;   Controller =.. [_, agr(Person, Gender, Number)]
    ->  How = implied,
        ( var(Person) -> Subject = agr(3, Gender, Number) ; Subject = agr(Person, Gender, Number) )
    ;   How = unknown, Subject = none
    ).

subject_controller(Phrase, Node, Chain, Antecedent, Controller) :-
    (   tag(Phrase, pron), Antecedent \== none, refers_to_antecedent(Phrase, Node)
    ->  Controller = noun(Antecedent)
    ;   tag(Phrase, pron), lemma(Phrase, Lemma), known(addresses(Lemma)),
        dependent(Node, vocative, Vocative)                     % Ana, você está *inscrita*
    ->  phrase_agreement(Vocative, none, agr(_, Gender, _)),
        Controller = noun(agr(_, Gender, _))
    ;   tag(Phrase, pron), lemma(Phrase, Lemma), identified(Node, Phrase, Predicate),
        (   known(points_to_predicate(Lemma))
        ;   known(asks_amount(Lemma)), feature(Predicate, number(plur))
        )
    ->  phrase_agreement(Predicate, none, Agreement),           % *esta* é a conta, *quais* são elas
        Controller = predicate(Agreement)
    ;   ( ( nominal(Node) ; tag(Node, num) ) -> Said = Chain ; Said = [Node|Chain] ),
        shown(Said, Gender, Number),
        (   nonvar(Number), takes_either_number(Phrase)
        ->  Controller = none
        ;   Controller = predicate(agr(_, Gender, Number))
        )
    ).

% The noun that *ser* equates with a subject, unless that is to agree with the subject.
identified(Node, Subject, Predicate) :-
    (   nominal(Node)
    ->  Predicate = Node
    ;   lemma(Node, Verb), known(identifies(Verb)), dependent(Node, xcomp, Predicate),
        nominal(Predicate)
    ),
    \+ has_dependent(Predicate, case),
    (   feature(Predicate, gender(_))
    ->  true
    ;   \+ feature(Subject, gender(_)), \+ feature(Subject, number(_))
    ).

% Agreement by sense: *60% das mulheres foram vacinadas*, *mais de dois chegaram*. Where the verb
% states its number, also *a maioria das alunas foram aprovadas* and *Rui ou Ivo será eleito*.
by_sense(Phrase, Chain, agr(Person, Gender, _), Agreement) :-
    ( has_dependent(Phrase, nmod) ; has_dependent(Phrase, conj) ),
    ( Chain = [First|_], feature(First, number(Number)) -> Stated = Number ; Stated = open ),
    (   has_dependent(Phrase, conj)
    ->  Stated == sing, Agreement = agr(Person, Gender, sing)
    ;   (   percentage(Phrase), \+ has_dependent(Phrase, det)
        ;   lemma(Phrase, Lemma),
            ( known(bound_word(Lemma)) ; Stated == plur, known(collective(Lemma)) )
        ),
        whole(Phrase, Agreement),
        ( Stated == open ; arg(3, Agreement, Stated) )
    ->  true
    ;   percentage(Phrase), Stated \== open,
        Agreement = agr(Person, Gender, Stated)
    ).

percentage(Phrase) :-
    ( tag(Phrase, num) ; tag(Phrase, sym) ),
    lemma(Phrase, Lemma),
    known(percent_sign(Sign)),
    sub_atom(Lemma, _, _, 0, Sign),
    !.

%!  takes_either_number(+Subject) is semidet.
%   The norm allows both a singular and a plural verb after Subject.
takes_either_number(Subject) :-
    (   dependent(Subject, conj, Conjunct), dependent(Conjunct, cc, Conjunction),
        lemma(Conjunction, Word), known(excludes(Word))
    ;   has_dependent(Subject, nmod),
        ( percentage(Subject) ; lemma(Subject, Lemma), known(collective(Lemma)) )
    ),
    !.

% What the verbs and the predicate adjective state. A participle after *ter* says nothing.
shown([], _, _).
shown([Node|Nodes], Gender, Number) :-
    agreement(Node, agr(_, OwnGender, OwnNumber)),
    (   verbal(Node, verbal(Form, _, _, Voice, _)),
        Form == part,
        ( Voice == act ; tag(Node, aux) )
    ->  true
    ;   ( nonvar(OwnGender) -> fill(Gender, OwnGender) ; true ),
        ( nonvar(OwnNumber) -> fill(Number, OwnNumber) ; true )
    ),
    shown(Nodes, Gender, Number).

impersonal(Node) :-
    ( has_dependent(Node, csubj) ; lemma(Node, Verb), known(impersonal(Verb)) ),
    !.

% *Faz frio*, *é tarde* and *convém que* take no subject from the clause around them.
said_of_nothing(Node) :-
    main_verb(Node, Verb),
    (   known(impersonal_with(Verb, Complements)),
        ( tag(Node, verb) -> dependent(Node, Relation, Word) ; Word = Node, Relation = xcomp ),
        memberchk(Relation, [obj, xcomp, advmod]),
        lemma(Word, Lemma),
        memberchk(Lemma, Complements)
    ;   known(takes_clause_subject(Verb)),
        (   has_dependent(Node, ccomp)
        ;   Verb \== parecer, dependent(Node, xcomp, Clause), tag(Clause, verb)
        )
    ),
    !.

% The verb's own person and number. The gender is that of whoever else they fit.
stated_subject(Verb, Node, Controller, agr(Person, Gender, Number)) :-
    agreement(Verb, agr(OwnPerson, OwnGender, OwnNumber)),
    ( nonvar(OwnPerson) ; nonvar(OwnNumber) ; nonvar(OwnGender), feature(Verb, verbform(fin)) ),
    verbal(Verb, verbal(Form, _, _, _, _)),
    Form \== part,
    !,
    ( var(OwnPerson) -> Person = 3 ; Person = OwnPerson ),
    ( var(OwnNumber) -> Number = sing ; Number = OwnNumber ),
    (   nonvar(OwnGender)
    ->  Gender = OwnGender
    ;   addressee(Verb, Node, agr(_, Gender, _))
    ->  true
    ;   Controller =.. [_, Other], \+ Other \= agr(Person, _, Number), arg(2, Other, Gender),
        nonvar(Gender)
    ->  true
    ;   default_agreement(agr(_, Gender, _))
    ).

% An imperative is said of its vocative (*meninas, sejam bem-vindas*), or else of anyone.
addressee(Verb, Node, Agreement) :-
    feature(Verb, mood(imp)),
    (   dependent(Node, vocative, Vocative)
    ->  phrase_agreement(Vocative, none, Agreement)
    ;   Agreement = agr(_, both, _),
        default_agreement(Agreement)
    ).

%!  verb_agreement(+Node, +Chain, +How, +Subject, -Agreement) is det.
%   The verb agrees with its subject, except in *faltam três dias* and *o culpado sou eu*.
verb_agreement(Node, Chain, How, Subject, Agreement) :-
    (   main_verb(Node, Verb),
        follows_complement(How, Verb, Node, Chain),
        complement(Node, Complement),
        leads_verb(How, Node, Complement)
    ->  ( Subject == none -> Controller = none ; Controller = subject(Subject) ),
        ( relation(Complement, obj) -> Own = none ; Own = Controller ),
        phrase_agreement(Complement, Own, Agreement)
    ;   Subject \== none
    ->  Agreement = Subject
    ;   How == impersonal
    ->  Agreement = agr(3, masc, sing)
    ;   default_agreement(Agreement)
    ).

main_verb(Node, Verb) :-
    ( tag(Node, verb) -> lemma(Node, Verb) ; dependent(Node, cop, Copula), lemma(Copula, Verb) ).

follows_complement(said, Verb, _, _) :-
    known(identifies(Verb)).
follows_complement(unknown, _, Node, [First|_]) :-              % *vendem-se* casas
    dependent(Node, _, Pronoun),
    reflexive(Pronoun),
    has_dependent(Node, obj),
    \+ feature(First, mood(imp)).
follows_complement(unknown, Verb, _, _) :-                      % *são* três horas
    ( presents(Verb) ; counted_inversion(Verb, often), \+ known(copula(Verb)) ).
follows_complement(implied, Verb, _, [First|_]) :-              % disse que *faltam* três dias
    \+ feature(First, verbform(ger)), \+ feature(First, verbform(part)),
    presents(Verb),
    \+ known(copula(Verb)).

presents(Verb) :-
    ( known(presentational(Verb)) ; counted_inversion(Verb, always), \+ known(copula(Verb)) ),
    !.

complement(Node, Complement) :-
    (   tag(Node, verb)
    ->  ( dependent(Node, obj, Complement) ; dependent(Node, xcomp, Complement) ),
        \+ heads_clause_or_clitic(Complement)
    ;   Complement = Node
    ),
    \+ tag(Complement, adp),
    ( tag(Complement, num) -> true ; \+ has_dependent(Complement, case) ).

heads_clause_or_clitic(Node) :-
    ( tag(Node, verb) ; clitic(Node, _) ),
    !.

% Beside a subject that is said, *ser* follows a personal pronoun, the answer to *quem*, or a plural
% noun where the subject is a thing: *a causa foram as queimadas*.
leads_verb(said, Node, Complement) :-
    !,
    dependent(Node, nsubj, Subject),
    (   personal(Complement)
    ->  \+ personal(Subject)
    ;   tag(Subject, pron), lemma(Subject, Lemma), known(asking_pronoun(Lemma))
    ->  \+ ( tag(Complement, adj), has_dependent(Complement, conj) ),
        \+ ( dependent(Subject, Relation, _), \+ memberchk(Relation, [det, acl]) )
    ;   tag(Complement, noun), \+ measures(Complement),
        feature(Complement, number(plur)),
        \+ person(Subject)
    ).
leads_verb(How, Node, Complement) :-
    % After a verb that takes no object, an amount is no subject: *caíram 3 pontos*, *caiu 3%*.
    (   main_verb(Node, Verb), known(measured(Verb))
    ->  ( tag(Complement, noun) ; tag(Complement, propn) ),
        ( How == unknown ; \+ has_dependent(Complement, nummod) )
    ;   true
    ).

% *O prazo é 30 dias*, *o preço é 3 reais*.
measures(Node) :-
    has_dependent(Node, nummod),
    lemma(Node, Unit),
    (   known(time_word(Unit)) ; known(unit_name(_, Unit, _)) ; known(currency(_, _, Unit, _, _))
    ;   known(counted_in(Unit))
    ),
    !.

personal(Node) :-
    tag(Node, pron),
    lemma(Node, Lemma),
    known(personal(Lemma, _, _, _)),
    \+ has_dependent(Node, conj).
