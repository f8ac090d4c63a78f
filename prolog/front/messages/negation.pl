:- encoding(utf8).
:- module(prosa_message_negation,
          [ negated/4                   % +Before, +None, +Count, -Negated
          ]).

/** <module> The clause around *nenhum*, for the grammar to say whether its verb gains *não* */

:- use_module('../../context').
:- use_module('../../grammar/negation').
:- use_module('../../tree').
:- use_module(classes).
:- use_module(forms).
:- use_module(nodes).
:- use_module(words).

%!  negated(+Before, +None, +Count, -Negated) is det.
%   Before is the text before the determiner None, which stands for the field Count.
negated(Before, None, Count, Negated) :-
    (   clause_before(Before, Clause),
        append(Later, [Verb|Earlier], Clause),
        verb(Verb, Earlier),
        clause_tree(Earlier, Later, None, Tree),
        !,
        with_negation(Tree, Whole),
        dependent(Whole, advmod, Adverb), \+ stated_role(Adverb, _)
    ->  lemma(Adverb, Word),
        added(Word, frozen, Count, Not),
        append(Later, [Verb|Rest], Before),
        with_adverb(Rest, Verb, Not, Group),
        append(Later, Group, Negated)
    ;   Negated = Before
    ),
    !.
negated(Before, _, _, Before).

% The clause starts after a mark or a conjunction, or with a negation.
clause_before([Node|Before], Clause) :-
    lemma(Node, Word),
    (   negative_adverb(Word)
    ->  Clause = [Node]
    ;   ( tag(Node, punct) ; tag(Node, sym), Word \== number ; known(clause_link(Word)) )
    ->  Clause = []
    ;   Clause = [Node|More], clause_before(Before, More)
    ).
clause_before([], []).

verb(Node, Earlier) :-
    (   linked(Node, _, Class)
    ->  Class == verb
    ;   tag(Node, x), lemma(Node, Word),
        ( Earlier = [Previous|_] -> lemma(Previous, Before) ; Before = '' ),
        finite_verb(Word, Before)
    ).

% The words before the verb are fronted. Those after it lead to the object with *nenhum*.
clause_tree(Earlier, Later, None, Tree) :-
    maplist(fronted, Earlier, Front),
    with_relation(det, None, Determiner),
    findall(Node, ( member(Node, Later), tag(Node, adp) ), Prepositions),
    maplist(with_relation(case), Prepositions, Cases),
    new_node('', noun, [], [], [Determiner|Cases], Phrase),
    (   Later = [_, _, Article|_], lemma(Article, Word),        % *uma casa* com nenhum quarto
        ( determiner_kind(Word, _) ; contraction_of(_, _, Word) )
    ->  with_relation(nmod, Phrase, Modifier),
        with_relation(det, Article, Own),
        new_node('', noun, [], [], [Own, Modifier], Object)
    ;   Object = Phrase
    ),
    relation(Object, obj),
    new_node('', verb, [], [], [Object|Front], Tree).

fronted(Node, Fronted) :-
    lemma(Node, Word),
    ( determiner_form(Word, Lemma, _, _) -> true ; Lemma = Word ),
    ( negative_adverb(Lemma) -> Tag = adv, Role = negation ; Tag = pron, Role = front ),
    new_node(Lemma, Tag, [], [], [], Fronted),
    relation(Fronted, advmod),
    place(Fronted, place(Role, _, _, _)).

% The adverb precedes the verb's pronouns, and takes the capital: *Não te enviamos*.
with_adverb([Node|Before], First, Not, [First|Group]) :-
    lemma(Node, Word),
    known(weak_pronoun(Word)),
    !,
    with_adverb(Before, Node, Not, Group).
with_adverb(Before, First0, Not0, [First, Not|Before]) :-
    maplist(attribute(First0), [gap(Gap), look(Look)]),
    with_attribute(gap([space]), First0, Spaced),
    with_attribute(gap(Gap), Not0, Placed),
    (   Look = written(Id, _, capital, Tail)
    ->  with_attribute(look(written(Id, '', lower, Tail)), Spaced, First),
        with_attribute(look(added(capital)), Placed, Not)
    ;   First = Spaced, Not = Placed
    ).
