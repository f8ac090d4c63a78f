:- encoding(utf8).
:- module(prosa_verb_groups,
          [ heads_clause/1,             % +Node
            verb_chain/2,               % +Node, -Chain
            verb_forms/2,               % +Chain, +Node
            like_first_conjunct/2,      % +Node, +Head
            auxiliary_key/2,            % +Auxiliary, -Key
            tense_features/3            % ?Name, ?Mood, ?Tense
          ]).

/** <module> The verbs of a clause, and the form that each takes from the one before it */

:- use_module('../context').
:- use_module('../tree').
:- use_module(negation).

:- lexicon('syntax/adverbs').
:- lexicon('syntax/connectives').
:- lexicon('syntax/verbs').

%!  heads_clause(+Node) is semidet.
%   Node is a verb, or a predicate with a subject or a copula of its own.
heads_clause(Node) :-
    tag(Node, Tag),
    (   ( Tag == verb ; Tag == aux )
    ->  true
    ;   dependents(Node, Dependents),
        has_clause_part(Dependents)
    ).

has_clause_part([Node|Nodes]) :-
    relation(Node, Relation),
    ( memberchk(Relation, [nsubj, csubj, aux, cop]) -> true ; has_clause_part(Nodes) ).

%!  verb_chain(+Node, -Chain) is det.
%   The verbs of the clause that Node heads, outermost first: *pode ter sido visto*.
verb_chain(Node, Chain) :-
    dependents(Node, Dependents),
    auxiliaries(Dependents, Keyed),
    tag(Node, Tag),
    ( ( Tag == verb ; Tag == aux ) -> Main = [Node] ; Main = [] ),
    (   Keyed == []
    ->  Chain = Main
    ;   keysort(Keyed, Sorted),
        pairs_values(Sorted, Auxiliaries),
        append(Auxiliaries, Main, Chain)
    ).

auxiliaries([], []).
auxiliaries([Node|Nodes], Keyed) :-
    (   ( relation(Node, aux) ; relation(Node, cop) )
    ->  auxiliary_key(Node, Key),
        Keyed = [Key-Node|More]
    ;   Keyed = More
    ),
    auxiliaries(Nodes, More).

%!  auxiliary_key(+Auxiliary, -Key) is det.
%   Auxiliaries keep a stated order. Failing that, a finite one is first, and the lexicon orders the
%   rest. The key is kept in the node's place, since its open form is filled in afterwards.
auxiliary_key(Node, Key) :-
    place(Node, place(Role, Key, _, _)),
    (   nonvar(Key)
    ->  true
    ;   ( nonvar(Role) ; lin(Node, _) ; finite(Node) )
    ->  Key = 0
    ;   ( relation(Node, cop) ; attribute(Node, subtype(pass)) )
    ->  Key = 8
    ;   lemma(Node, Lemma), known(auxiliary_rank(Lemma, Listed))
    ->  Key = Listed
    ;   Key = 2
    ).

finite(Node) :-
    verbal(Node, verbal(Form, Mood, Tense, _, _)),
    ( Form == fin ; var(Form), ( nonvar(Mood) ; nonvar(Tense) ) ),
    !.

%!  verb_forms(+Chain, +Node) is det.
%   Fills in the verb form of each verb of the clause that Node heads.
verb_forms([], _).
verb_forms([First|Chain], Node) :-
    verbal(First, verbal(Form, Mood, Tense, _, Polarity)),
    ( var(Form) -> first_form(First, Node, Form) ; true ),
    (   Mood == imp, negated_verb(Node)                         % não *fales*
    ->  fill(Polarity, neg)
    ;   Form == fin, var(Mood), var(Tense), setting(default(tense, Name))
    ->  tense_features(Name, Mood, Tense)
    ;   true
    ),
    governed_forms(Chain, First).

first_form(Verb, Node, Form) :-
    (   finite(Verb)
    ->  Form = fin
    ;   ( feature(Verb, gender(_)) ; feature(Verb, voice(pass)) )
    ->  Form = part
    ;   ( relation(Node, xcomp) ; after_preposition(Node) )
    ->  Form = inf
    ;   Form = fin
    ).

% *para fazer*, but *para que faça*
after_preposition(Node) :-
    \+ ( dependent(Node, mark, Mark), lemma(Mark, que) ),
    dependent(Node, mark, Mark),
    lemma(Mark, Lemma),
    known(takes_infinitive(Lemma)).

governed_forms([], _).
governed_forms([Verb|Chain], Auxiliary) :-
    verbal(Verb, verbal(Form, _, _, Voice, _)),
    governs(Auxiliary, Governed, GovernedVoice),
    ( var(Form), finite(Verb) -> Form = fin ; fill(Form, Governed) ),
    ( Form == part -> fill(Voice, GovernedVoice) ; true ),
    governed_forms(Chain, Verb).

governs(Auxiliary, Form, Voice) :-
    (   attribute(Auxiliary, subtype(pass))
    ->  Link = passive
    ;   lemma(Auxiliary, Lemma), known(auxiliary_link(Lemma, Listed))
    ->  Link = Listed
    ;   Link = infinitive
    ),
    link_form(Link, Form, Voice).

link_form(infinitive, inf, _).
link_form(preposition(_), inf, _).
link_form(gerund, ger, _).
link_form(participle, part, act).
link_form(passive, part, pass).

%!  like_first_conjunct(+Node, +Head) is det.
%   A conjoined clause that states no form takes that of the first: *caíram e saíram*.
like_first_conjunct(Node, Head) :-                              % tinha saído e *voltado*
    feature(Head, voice(act)),
    verb_chain(Node, [Node]),
    feature(Node, verbform(part)),
    !,
    verbal(Node, verbal(_, _, _, Voice, _)),
    fill(Voice, act).
like_first_conjunct(Node, Head) :-
    (   verb_chain(Node, [Verb|Later]),
        verbal(Verb, verbal(Form, Mood, Tense, _, _)),
        var(Mood), var(Tense),
        verb_chain(Head, [First|Chain])
    ->  verbal(First, verbal(FirstForm, FirstMood, FirstTense, _, _)),
        (   var(Form), Later == [], \+ has_dependent(Node, nsubj), \+ has_dependent(Node, mark),
            \+ feature(Verb, gender(_)),
            tag(Head, verb), last([First|Chain], Main)
        ->  verbal(Main, verbal(Form, _, _, _, _))              % pode cair e *sair*
        ;   true
        ),
        (   FirstForm == fin, ( var(Form) ; Form == fin )
        ->  Mood = FirstMood, Tense = FirstTense
        ;   true
        )
    ;   true
    ).

%!  tense_features(?Name, ?Mood, ?Tense) is nondet.
%   The tenses of the clause language in the indicative. The conditional is a mood in UD.
tense_features(present, ind, pres).
tense_features(preterite, ind, past).
tense_features(imperfect, ind, imp).
tense_features(pluperfect, ind, pqp).
tense_features(future, ind, fut).
tense_features(conditional, cnd, _).
