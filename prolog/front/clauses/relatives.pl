:- encoding(utf8).
:- module(prosa_relatives,
          [ relative_tree/5,            % +Sentence, +Head, +Demand, +Scope, -Tree
            reduced_tree/3,             % +Sentence, +Scope, -Tree
            names_a_person/1,           % +Head
            relative_pronoun/4          % +Kind, +Use, +Scope, -Tree
          ]).

/** <module> Relative clauses

The first `self` that a relative pronoun can stand for becomes gap(person), gap(thing), or
gap(said(Word)). Any other becomes a personal pronoun: *a autora que vendeu sua casa*.
*/

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../input/vocabulary', [holds_phrase/2]).
:- use_module('../../tree').
:- use_module(building).
:- use_module(coordination).
:- use_module(dependence).
:- use_module(scope).

%!  relative_tree(+Sentence, +Head, +Demand, +Scope, -Tree) is det.
%   Demand is `subjunctive` where the antecedent is denied, and otherwise `none`.
relative_tree(Sentence, Head, Demand, Scope, Tree) :-
    (   sentence_part(Sentence, relative_pronoun(Said)) -> Kind = said(Said)
    ;   names_a_person(Head) -> Kind = person
    ;   Kind = thing
    ),
    ( with_gap(Sentence, gap(Kind), Gapped) -> true ; no_gap ),
    ( Head = head(pronoun(Word), _, _), names_a_person(Head) -> true ; Word = ele ),
    resumed([pronoun(Word)-[], refers(antecedent)-[]], Gapped, Complete),
    repeated_subject(Complete, Scope, finite, Unsaid),
    sentence_tree(Complete, setting(word, Demand, Unsaid), Scope, Clause),
    ( subtree(Clause, Node), stated_role(Node, relative_word) -> true ; no_gap ),
    (   Head = head(pronoun(Free), _, _), known(free_relative(Free))
    ->  without_pronoun(Free, Clause, Relative)
    ;   Relative = Clause
    ),
    with_attribute(subtype(relcl), Relative, Tree).

no_gap :-
    refuse("a relative clause needs self as its agent, patient, recipient or possessor, \c
            or after a preposition", []).

% *Quem gosta*: the head is its own relative pronoun.
without_pronoun(Head, Clause, Tree) :-
    dependents(Clause, Dependents0),
    (   select(Pronoun, Dependents0, Dependents),
        stated_role(Pronoun, relative_word),
        dependents(Pronoun, [])
    ->  with_dependents(Dependents, Clause, Tree)
    ;   refuse("after ~w, self is the agent or a patient with no preposition; \c
                or else use pronoun(aquele)", [Head])
    ).

%!  reduced_tree(+Sentence, +Scope, -Tree) is det.
%   A participle, unless another mood is stated: casas *construídas em 2020*.
reduced_tree(Sentence, Scope, Tree) :-
    (   sentence_part(Sentence, action(_))
    ->  sentence_tree(Sentence, setting(word, participle, nothing), Scope, Tree)
    ;   refuse("reduced(..) needs an action, as in action([verb(construir)])", [])
    ),
    (   feature(Tree, voice(pass)), dependent(Tree, nsubj, Subject),
        stated_role(Subject, late_subject)
    ->  refuse("the patient of a participle in reduced(..) is the noun itself; leave patient(..) \c
                out, or use adjunct(..) or predicative(..)", [])
    ;   true
    ).

%!  names_a_person(+Head) is semidet.
%   Head is a personal pronoun, or a noun that has both genders.
names_a_person(head(pronoun(Word), _, _)) :-
    known(personal(Word, _, _, _)).
names_a_person(head(noun(_), reading(_, _, Gender, _), _)) :-
    memberchk(Gender, [either, only(_, form)]).

with_gap(Parts, Gap, Gapped) :-
    is_list(Parts),
    !,
    holds_phrase(sentence, Name),
    select(Part-Ranks, Parts, New-Ranks, Gapped0),
    Part =.. [Name, Phrase|Options],
    phrase_gap(Phrase, Gap, Filled),
    !,
    New =.. [Name, Filled|Options],
    reflexive_self(Gapped0, Gapped).
with_gap(Joined, Gap, Gapped) :-
    Joined =.. [Conjunction, [First|Members]|Options],
    with_gap(First, Gap, Opening),
    maplist(maybe_gap(Gap), Members, Later),
    Gapped =.. [Conjunction, [Opening|Later]|Options].

maybe_gap(Gap, Member, Gapped) :-
    ( with_gap(Member, Gap, Found) -> Gapped = Found ; Gapped = Member ).

% *o menino que se viu*
reflexive_self(Parts0, Parts) :-
    (   memberchk(agent(gap(_))-_, Parts0),
        selectchk(patient(self)-_, Parts0, Parts1),
        selectchk(action(Action)-Ranks, Parts1, action([reflexive-[]|Items])-Ranks, Parts)
    ->  unnamed(Action, Items)
    ;   Parts = Parts0
    ).

phrase_gap(self, Gap, Gap).
phrase_gap(named(_, Phrase), Gap, Filled) :-
    phrase_gap(Phrase, Gap, Filled).
phrase_gap(pp(Preposition, Phrase), Gap, pp(Preposition, Filled)) :-
    Phrase \= clause(_),
    phrase_gap(Phrase, Gap, Filled).
phrase_gap(possessor(Phrase), Gap, possessor(Filled)) :-
    phrase_gap(Phrase, Gap, Filled).
phrase_gap(clause(Parts), Gap, clause(Filled)) :-
    is_list(Parts),
    with_gap(Parts, Gap, Filled).
phrase_gap([First|Rest], Gap, Filled) :-
    select(Item-Ranks, [First|Rest], New-Ranks, Filled),
    phrase_gap(Item, Gap, New).

% A `self` inside another relative clause is that clause's own.
resumed(Pronoun, Term0, Term) :-
    (   Term0 = Item0-Ranks
    ->  Term = Item-Ranks, resumed_item(Pronoun, Item0, Item)
    ;   Term0 == self
    ->  Term = Pronoun
    ;   compound(Term0), Term0 \= gap(_)
    ->  mapargs(resumed(Pronoun), Term0, Term)
    ;   Term = Term0
    ).

resumed_item(Pronoun, Item0, Item) :-
    (   functor(Item0, Name, _), Name \== relative, once(holds_phrase(_, Name))
    ->  resumed(Pronoun, Item0, Item)
    ;   Item = Item0
    ).

%!  relative_pronoun(+Kind, +Use, +Scope, -Tree) is det.
%   *que*, or after a preposition *de que*, *com quem*, *sobre o qual*.
relative_pronoun(Kind, Use, Scope, Tree) :-
    mark_wh(Scope, relative),
    (   Kind = said(Word)
    ->  said_pronoun(Word, Pronoun),
        (   Use = after(Preposition), \+ ( Preposition == em, tag(Pronoun, adv) )
        ->  with_preposition(Preposition, Pronoun, Tree)
        ;   Tree = Pronoun
        )
    ;   Use = after(Preposition)
    ->  governed_pronoun(Preposition, Kind, Pronoun),
        with_preposition(Preposition, Pronoun, Tree)
    ;   relative(que, Tree)
    ).

governed_pronoun(Preposition, Kind, Tree) :-
    (   Kind == person, known(relative_quem(Preposition))
    ->  relative(quem, Tree)
    ;   known(relative_que(Preposition))
    ->  relative(que, Tree)
    ;   said_pronoun('o qual', Tree)
    ).

said_pronoun(Word, Tree) :-
    (   Word == 'o qual'
    ->  relative(qual, Pronoun),
        leaf(o, det, Article),
        attach(det, article, Article, Pronoun, Tree)
    ;   known(relative_adverb(Word))
    ->  new_node(Word, adv, [prontype(rel)], [], [], Tree)
    ;   relative(Word, Tree)
    ).

relative(Lemma, Node) :-
    new_node(Lemma, pron, [prontype(rel)], [], [], Node).
