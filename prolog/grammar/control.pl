:- encoding(utf8).
:- module(prosa_control,
          [ controlling_object/3,       % +Node, +Head, -Object
            passive_infinitive/1,       % +Node
            sexless_subject/1,          % +Head
            elided_noun/3               % +Node, +Head, -Antecedent
          ]).

/** <module> Which other phrase a predicate, an infinitive or a phrase with no noun stands for */

:- use_module('../context').
:- use_module('../tree').
:- use_module(nominals).
:- use_module(pronouns).
:- use_module(verb_groups).

:- lexicon('syntax/control').

%!  controlling_object(+Node, +Head, -Object) is semidet.
%   Node is said of an object of the verb Head, and not of its subject.
controlling_object(Node, Head, Object) :-
    ( dependent(Head, obj, Object) ; dependent(Head, iobj, Object) ),
    \+ reflexive(Object),
    lemma(Head, Verb),
    \+ known(subject_control(Verb)),                            % prometeu a Ana *se casar*
    relation(Node, Relation),
    controls(Relation, Node, Verb, Object),
    !.

controls(xcomp, Node, _, Object) :-                             % deixou as portas *abertas*
    relation(Object, obj),
    \+ ( lemma(Node, Lemma), known(describes_agent(Lemma)) ).
controls(Relation, Node, Verb, _) :-                            % pediu às filhas que *saíssem*
    heads_clause(Node),
    known(object_control(Verb)),
    verb_chain(Node, [First|_]),
    (   Relation == ccomp
    ->  feature(First, mood(sub))
    ;   Relation == xcomp
    ->  true
    ;   sole_mark(Node, Preposition), known(control_preposition(Verb, Preposition))
    ).
controls(advcl, Node, _, Object) :-                             % convenceu-as a *se casar*
    relation(Object, obj),
    sole_mark(Node, Preposition),
    known(control_preposition(any, Preposition)).
controls(advcl, Node, _, Object) :-                             % use-os antes que *expirem*
    relation(Object, obj),
    lemma(Node, Verb), known(runs_out(Verb)),
    \+ attribute(Node, subject(elided)), \+ has_dependent(Node, obj).
controls(Relation, Node, Verb, Object) :-                       % considerou a proposta *inválida*
    ( Relation == advcl ; Relation == obl ),
    relation(Object, obj),
    predicative(Node, Verb).

%!  passive_infinitive(+Node) is semidet.
%   Node says what is to be done to something: a conta *a ser paga*.
passive_infinitive(Node) :-
    sole_mark(Node, Preposition),
    known(marks_purpose(Preposition)),
    verb_chain(Node, [First, _]),
    feature(First, verbform(inf)),
    (   attribute(First, subtype(pass))
    ->  true
    ;   lemma(First, Auxiliary), known(auxiliary_link(Auxiliary, passive))
    ).

sole_mark(Node, Preposition) :-
    findall(Lemma, ( dependent(Node, mark, Mark), lemma(Mark, Lemma) ), [Preposition]).

predicative(Node, Verb) :-
    known(object_predicate(Verb)),
    ( tag(Node, adj) ; tag(Node, noun) ),
    \+ ( lemma(Node, Lemma), known(describes_agent(Lemma)) ),   % deixou a sala *sozinho*
    \+ ( dependent(Node, Relation, _), memberchk(Relation, [case, det, mark]) ).

%!  sexless_subject(+Head) is semidet.
%   The gender of Head's subject says nothing of who it is: *a vítima é o professor*.
sexless_subject(Head) :-
    dependent(Head, nsubj, Subject),
    sexless(Subject),
    !.

%!  elided_noun(+Node, +Head, -Antecedent) is semidet.
%   Node has no noun of its own, as in *maior que a de ontem*, and stands for that of Antecedent.
elided_noun(Node, Head, Antecedent) :-
    elliptical(Node),
    relation(Node, Relation),
    (   ( tag(Head, adj) ; Relation == conj, tag(Head, noun) )
    ->  Antecedent = Head
    ;   tag(Head, verb),
        ( dependent(Head, obj, Antecedent) ; dependent(Head, nsubj, Antecedent) ),
        tag(Antecedent, noun),
        \+ person(Antecedent)
    ->  true
    ).

elliptical(Node) :-
    lemma(Node, Lemma),
    (   tag(Node, pron)
    ->  known(determiner_class(Lemma, Class)),
        ( Class == possessive ; Class == definite, has_dependent(Node, nmod) )
    ;   tag(Node, adj), has_dependent(Node, det), \+ has_dependent(Node, cop),
        \+ ( known(neuter_ending(Ending)), sub_atom(Lemma, _, _, 0, Ending) ),
        \+ known(neuter_adjective(Lemma))                       % maior que *o normal*
    ),
    agreement(Node, agr(_, Gender, Number)),
    var(Gender), var(Number),
    \+ ( dependent(Node, det, Determiner), attributes(Determiner, Attributes),
         member(Attribute, Attributes), Attribute \= markup(_) ),
    !.
