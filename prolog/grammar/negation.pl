:- encoding(utf8).
:- module(prosa_negation,
          [ with_negation/2,            % +Tree0, -Tree
            lacks_negation/1,           % +Clause
            negative_clause/1,          % +Clause
            negative_phrase/1,          % +Node
            negated_verb/1,             % +Clause
            negative_adverb/1           % +Lemma
          ]).

/** <module> Negation and negative concord

A negative word after the verb needs a negation before it: *não viu ninguém*. One is enough, be it
*nunca*, *ninguém*, *sem*, or that of the clause around an infinitive or a subjunctive.
*/

:- use_module('../context').
:- use_module('../text').
:- use_module('../tree').

:- lexicon('syntax/adverbs').
:- lexicon('syntax/control').
:- lexicon('syntax/negation').

%!  with_negation(+Tree0, -Tree) is det.
%   Each clause that lacks its *não* gains one.
with_negation(Tree0, Tree) :-
    ( has_negative([Tree0]) -> concord(positive, Tree0, Tree) ; Tree = Tree0 ).

has_negative([Node|Nodes]) :-
    tag(Node, Tag),
    lemma(Node, Word),
    (   (   ( Tag == det ; Tag == pron )
        ->  known(negative_word(Word))
        ;   memberchk(Tag, [adp, adv, cconj]), ( negative_head(Node) ; known(negative_focus(Word)) )
        )
    ->  true
    ;   dependents(Node, Dependents), Dependents \== [], has_negative(Dependents)
    ->  true
    ;   Nodes \== [], has_negative(Nodes)
    ).

% concord(+Around, +Node0, -Node): Around is the polarity of the clause that Node0 lies in.
concord(Around, Node0, Node) :-
    dependents(Node0, Dependents0),
    (   Dependents0 == []
    ->  Node = Node0
    ;   tag(Node0, verb)
    ->  ( under_negation(Around, Node0) -> Given = negative ; Given = positive ),
        (   Given == positive, lacks_negation(Node0)
        ->  negation_for(Node0, Not), Dependents = [Not|Others]
        ;   Dependents = Others
        ),
        ( ( negative_clause(Node0) ; denies(Node0) ) -> Own = negative ; Own = Given ),
        maplist(clause_concord(Node0, Given, Own), Dependents0, Others),
        with_dependents(Dependents, Node0, Node)
    ;   maplist(concord(Around), Dependents0, Dependents),
        with_dependents(Dependents, Node0, Node)
    ).

clause_concord(Clause, Given, Own, Node0, Node) :-
    (   relation(Node0, conj) -> Around = Given
    ;   precedes_verb(Node0, Clause), \+ negative_phrase(Node0) -> Around = positive
    ;   Around = Own
    ),
    concord(Around, Node0, Node).

denies(Clause) :-                                               % *evitou* dizer nada
    lemma(Clause, Verb),
    known(negative_verb(Verb)).

under_negation(_, Clause) :-                                    % *sem* dizer nada
    link(Clause, Link),
    known(negative_link(Link)).
under_negation(negative, Clause) :-
    relation(Clause, Relation),
    first_verb(Clause, Verb),
    (   memberchk(Relation, [conj, xcomp])                      % não quer *dizer* nada
    ;   memberchk(Relation, [acl, ccomp, csubj]),               % não tem medo de *perder* nada
        ( feature(Verb, verbform(inf)) ; feature(Verb, mood(sub)) )
    ;   Relation == advcl,                                      % não é capaz de *fazer* nada
        link(Clause, Link), known(completes(Link))
    ).

link(Clause, Link) :-
    findall(Word, ( dependent(Clause, mark, Mark), lemma(Mark, Word) ), [First|Words]),
    atomic_list_concat([First|Words], ' ', Written),
    lower(Written, Link).

first_verb(Clause, Verb) :-
    ( dependent(Clause, aux, Auxiliary) -> Verb = Auxiliary ; Verb = Clause ).

% It shares the stated place of the first verb, and its mark-up.
negation_for(Clause, Not) :-
    first_verb(Clause, Verb),
    place(Verb, place(_, _, AsDependent, AsHead)),
    ( same_term(Verb, Clause) -> Ranks = AsHead ; Ranks = AsDependent ),
    include(attribute(Verb), [markup(_), capital(_)], Attributes),
    once(known(plain_negation(Word))),
    new_node(Word, adv, [], Attributes, [], Not),
    relation(Not, advmod),
    place(Not, place(_, _, Ranks, _)).

%!  lacks_negation(+Clause) is semidet.
%   A negative phrase follows the verb that heads Clause, and none precedes it.
lacks_negation(Clause) :-
    negative_clause(Clause),
    \+ ( negative_part(Clause, Part), precedes_verb(Part, Clause) ).

%!  negative_clause(+Clause) is semidet.
%   Clause has a negative adverb, subject, complement or adjunct.
negative_clause(Clause) :-
    once(negative_part(Clause, _)).

negative_part(Clause, Part) :-
    dependent(Clause, Relation, Part),
    memberchk(Relation, [advcl, advmod, iobj, nsubj, obj, obl, xcomp]),
    negative_phrase(Part),
    \+ set_apart(Part).

set_apart(Part) :-                                              % vou, *não*, amanhã
    (   stated_role(Part, Role), memberchk(Role, [early_aside, middle_aside, late_aside, vocative])
    ;   lemma(Part, Word), known(plain_negation(Word)),
        stated_role(Part, Role), memberchk(Role, [adjunct, front, late_adjunct])
    ).

% By a stated order, or else by its role. A negative adverb that has no role yet will precede, and
% *não* needs no other, wherever it is put.
precedes_verb(Part, Clause) :-
    place(Part, place(Role, _, Ranks, _)),
    place(Clause, place(_, _, _, OwnRanks)),
    (   lemma(Part, Word), known(plain_negation(Word))
    ->  true
    ;   is_list(Ranks), is_list(OwnRanks),
        member(Group-Rank, Ranks), memberchk(Group-Own, OwnRanks), Rank \== Own
    ->  Rank < Own
    ;   nonvar(Role)
    ->  memberchk(Role, [subject, front, early_adjunct, question_word, relative_word, negation])
    ;   relation(Part, nsubj)
    ->  true
    ;   lemma(Part, Adverb), negative_adverb(Adverb)
    ).

%!  negative_phrase(+Node) is semidet.
%   Node is no clause, and has a negative word that bears on the clause around it.
negative_phrase(Node) :-
    \+ tag(Node, verb),
    (   negative_head(Node)
    ;   dependent(Node, Relation, Dependent), negative_dependent(Relation, Dependent, Node)
    ),
    \+ shielded(Node),
    !.

negative_head(Node) :-
    lemma(Node, Lemma),
    tag(Node, Tag),
    (   ( Tag == pron ; Tag == det )
    ->  known(negative_word(Lemma))
    ;   Tag == adv, ( negative_adverb(Lemma) ; known(negative_word(Lemma)) )
    ->  true
    ;   ( Tag == adv ; Tag == adp ),                            % *de jeito nenhum*
        words(Lemma, [First, Second|Others]),
        last([Second|Others], Last),
        known(negative_ending(Last)),
        \+ known(negative_link(First))
    ).

% A later conjunct does not count (*gastou pouco ou nada*), nor does an apposition.
negative_dependent(Relation, Dependent, _) :-
    memberchk(Relation, [amod, det, obl, orphan]),
    negative_phrase(Dependent).
negative_dependent(nmod, Dependent, Head) :-
    negative_phrase(Dependent),
    \+ (  has_dependent(Head, det),                             % uma casa *com nenhum quarto*
          dependent(Dependent, case, Link), lemma(Link, Word), known(describes(Word)) ).
negative_dependent(Relation, Dependent, Head) :-
    ( Relation == advmod ; Relation == cc ),
    lemma(Dependent, Word),
    (   known(negative_focus(Word))                             % *nem* carro nem moto
    ;   known(negative_word(Word)), relation(Head, xcomp)       % não é *nada* bom
    ).

shielded(Node) :-                                               % *sem* nada, melhor *que* ninguém
    (   dependent(Node, case, Link), lemma(Link, Word), known(negative_link(Word))
    ;   has_dependent(Node, mark)
    ).

%!  negated_verb(+Clause) is semidet.
%   The verb of Clause has a negative adverb.
negated_verb(Clause) :-
    dependent(Clause, advmod, Adverb),
    lemma(Adverb, Lemma),
    negative_adverb(Lemma),
    !.

%!  negative_adverb(+Lemma) is semidet.
%   It negates the verb that it precedes: *não*, *nunca*, and so *nunca mais* and *nem sempre*.
negative_adverb(Lemma) :-
    (   known(adverb_place(Lemma, Place))
    ->  Place == negative
    ;   words(Lemma, [First, _|_]), known(adverb_place(First, negative)),
        \+ known(affirms(Lemma))
    ).
