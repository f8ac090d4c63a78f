:- encoding(utf8).
:- module(prosa_clauses,
          [ statement_tree/2,           % +Statement, -Tree
            unpunctuated/4              % +Sentence, +Usual, -Tree, -Mark
          ]).

/** <module> The front end for the clause language: whole sentences and paragraphs

It chooses the function words, and states what the input states. All else is left open.
*/

:- use_module('../errors').
:- use_module('../grammar/agreement').
:- use_module('../grammar/negation').
:- use_module('../grammar/nominals').
:- use_module('../tree').
:- use_module(clauses/building).
:- use_module(clauses/coordination).
:- use_module(clauses/scope).
:- use_module(clauses/simple_clauses).
:- use_module(clauses/speech).
:- use_module(clauses/stated_features).

%!  statement_tree(+Statement, -Tree) is det.
%   The tree of a checked sentence/1, paragraph/1 or paragraph/2.
statement_tree(Statement, Tree) :-
    (   Statement = sentence(Sentence)
    ->  punctuated(Sentence, Whole)
    ;   ( Statement = paragraph(Sentences, Options) -> true ; Statement = paragraph(Sentences) ),
        fill(Options, []),
        sentences(Sentences, Options, none, [First|Later]),
        maplist(serving(parataxis, next_sentence, []), Later),
        attach_all(Later, First, Whole)
    ),
    relation(Whole, root),
    with_negation(Whole, Tree).

punctuated(Sentence, Tree) :-
    default(punctuation, '.', Usual),
    unpunctuated(Sentence, Usual, Bare, Mark),
    (   Mark == none
    ->  Tree = Bare
    ;   new_node(Mark, punct, [], [ends(sentence)], [], Final),
        attach(punct, final, Final, Bare, Tree)
    ).

%!  unpunctuated(+Sentence, +Usual, -Tree, -Mark) is det.
%   Mark is to end Tree. It is Usual, unless one is stated or Sentence asks something.
unpunctuated(Sentence, Usual, Tree, Mark) :-
    clause_scope(unsaid, present, Scope),
    (   sentence_tree(Sentence, setting(pause, none, nothing), Scope, Bare)
    ->  true
    ;   refuse("the grammar cannot say this sentence", [])
    ),
    final_mark(Sentence, Bare, Usual, Mark),
    ( has_part(Sentence, capital(none)) -> uncapitalised(Bare, Tree) ; Tree = Bare ).

final_mark(Sentence, Tree, Usual, Mark) :-
    (   has_part(Sentence, punctuation(Stated))
    ->  Mark = Stated
    ;   has_part(Sentence, speech(_, Options)), ends_in_own_mark(Options, Tree)
    ->  Mark = none
    ;   (   has_part(Sentence, question(_))
        ;   dependent(Tree, _, Asked), stated_role(Asked, question_word)
        )
    ->  Mark = ?
    ;   Mark = Usual
    ).

% Which word comes first is known only after ranking.
uncapitalised(Node0, Node) :-
    dependents(Node0, Dependents0),
    maplist(uncapitalised, Dependents0, Dependents),
    with_dependents(Dependents, Node0, Node1),
    with_attribute(capital(no), Node1, Node).

% Topic is topic(Id, Agreement) for a subject that a pronoun could stand for next, or else `none`.
sentences([], _, _, []).
sentences([Stated|Sentences], Options, Topic0, [Tree|Trees]) :-
    with_pronoun(Topic0, Stated, Sentence),
    punctuated(Sentence, Tree),
    (   memberchk(pronouns-_, Options),
        subject_id(Stated, Id),
        findall(Agreement, once(topic(Tree, Agreement)), [Agreement])
    ->  Topic = topic(Id, Agreement)
    ;   Topic = none
    ),
    sentences(Sentences, Options, Topic, Trees).

topic(Tree, Agreement) :-
    relation(Tree, root),
    agree(Tree),
    dependent(Tree, nsubj, Subject),
    phrase_agreement(Subject, none, Agreement),
    \+ rival(Tree, Agreement).

subject_id(Sentence, Id) :-
    (   is_list(Sentence)
    ->  subject_phrase(Sentence, named(Id, Phrase), _),
        Id \= entity(_),
        \+ ( unnamed(Phrase, Items), is_list(Items), memberchk(pronoun(_)-_, Items) )
    ;   arg(1, Sentence, [First|Members]),
        subject_id(First, Id),
        forall(member(Member, Members), subject_id(Member, Id))
    ).

with_pronoun(none, Sentence, Sentence).
with_pronoun(topic(Id, Agreement), Sentence0, Sentence) :-
    (   \+ is_list(Sentence0)
    ->  Sentence0 =.. [Conjunction, Members0|Options],
        (   subject_id(Sentence0, Id)
        ->  maplist(with_pronoun(topic(Id, Agreement)), Members0, Members)
        ;   Members0 = [First0|Rest], Members = [First|Rest],
            with_pronoun(topic(Id, Agreement), First0, First)
        ),
        Sentence =.. [Conjunction, Members|Options]
    ;   subject_phrase(Sentence0, named(Id, Phrase), Ranks)
    ->  personal_phrase(Agreement, Pronoun),
        ( voice(Sentence0, passive) -> Name = patient ; Name = agent ),
        Old =.. [Name, named(Id, Phrase)],
        New =.. [Name, named(Id, Pronoun)],
        selectchk(Old-Ranks, Sentence0, New-Ranks, Sentence)
    ;   Sentence = Sentence0
    ).

personal_phrase(agr(Person, Gender, Number), [gender(G)-[], number(N)-[], pronoun(Word)-[]]) :-
    nth1(Person, [eu, tu, ele], Word),
    feature_value(G, Gender),
    feature_value(N, Number),
    !.

% Another phrase has the subject's gender and number. A predicate or an apposition is no other.
rival(Head, Agreement) :-
    dependent(Head, _, Node),
    (   nominal(Node),
        \+ ( stated_role(Node, Role),
             memberchk(Role, [subject, predicate, apposition, parenthesis, second_noun]) ),
        \+ lemma(Node, se),
        \+ feature(Node, prontype(rel)),
        \+ ( feature(Node, person(Person)), Person < 3 ),
        Agreement = agr(3, Gender, Number),
        feature(Node, gender(Gender)),
        feature(Node, number(Number))
    ;   rival(Node, Agreement)
    ).
