:- encoding(utf8).
:- module(prosa_pronoun_phrases,
          [ pronoun_reading/3,          % +Word, -Lemma, -Reading
            lone_pronoun/2,             % +Phrase, -Pronoun
            object_clitic/3,            % +Relation, +Phrase, -Node
            reflexive_pronoun/1,        % -Node
            stressed_reflexive/2,       % +Subject, -Phrase
            agreement_of/2,             % +Phrase, -Agreement
            stressed/2,                 % +Node0, -Node
            possessive/2                % +Phrase, -Determiner
          ]).

/** <module> Pronouns as the heads of phrases */

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../grammar/nominals').
:- use_module('../../grammar/pronouns').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(determiners).
:- use_module(noun_phrases).
:- use_module(scope).
:- use_module(stated_features).

%!  pronoun_reading(+Word, -Lemma, -Reading) is det.
pronoun_reading(Word, Lemma, reading(Word, Person, Gender, Number)) :-
    (   personal_pronoun(Word, Lemma)
    ->  once(known(personal(Lemma, Person, Gender, Number)))
    ;   known(fixed_pronoun(Word, Gender, Number))
    ->  Lemma = Word, Person = 3
    ;   \+ memberchk(Word, [definite, indefinite, none]),
        catch(determiner_reading(Word, Lemma, _, Gender, Number), prosa_error(_), fail)
    ->  Person = 3
    ;   findall(Known,
                ( any_fact(personal(Known, _, _, _)) ; any_fact(fixed_pronoun(Known, _, _)) ),
                All),
        refuse_unknown(pronoun, Word, All)
    ).

personal_pronoun(Word, Pronoun) :-
    (   known(personal(Word, _, _, _))
    ->  Pronoun = Word
    ;   lower(Word, Lower),
        (   known(personal(Lower, _, _, _))
        ->  Pronoun = Lower
        ;   once(known(other_case(Lower, Pronoun)))
        )
    ).

%!  lone_pronoun(+Phrase, -Pronoun) is semidet.
%   Phrase is a personal pronoun with no modifier, so it may be a clitic or a possessive.
lone_pronoun(Phrase, Pronoun) :-
    lone_pronoun(Phrase, Pronoun, _).

lone_pronoun(Phrase, Pronoun, Node) :-
    unnamed(Phrase, Plain),
    ( memberchk(Plain, [and([Only]), or([Only])]) -> unnamed(Only, Items) ; Items = Plain ),
    is_list(Items),
    (   memberchk(pronoun(Word)-_, Items)
    ->  true
    ;   memberchk(head(pronoun(Word))-_, Items)
    ),
    exclude(feature_item, Items, [_]),
    personal_pronoun(Word, Lemma),
    clause_scope(unsaid, present, Scope),
    noun_phrase(Items, subject, Scope, Node),
    agreement(Node, agr(_, Gender, Number)),
    subject_form(Lemma, Gender, Number, Pronoun).

%!  object_clitic(+Relation, +Phrase, -Node) is semidet.
%   Phrase is a lone pronoun that has a clitic as an `obj` or an `iobj`.
object_clitic(Relation, Phrase, Node) :-
    lone_pronoun(Phrase, Pronoun, Node),
    once(known(personal_cases(Pronoun, Direct, Indirect, _, _))),
    ( Relation == obj -> Direct \== none ; Indirect \== none ),
    relation(Node, Relation).

%!  reflexive_pronoun(-Node) is det.
reflexive_pronoun(Node) :-
    new_node(se, pron, [reflex(yes)], [], [], Node),
    relation(Node, expl).

%!  stressed_reflexive(+Subject, -Phrase) is det.
%   *si mesma*, *nós mesmos*
stressed_reflexive(Subject, [pronoun(Word)-[], gender(Sex)-[], number(Count)-[], Emphatic-[]]) :-
    agreement_of(Subject, agr(Person, Gender, Number)),
    nth1(Person, [eu, tu, si], Word),
    once(feature_value(Sex, Gender)),
    once(feature_value(Count, Number)),
    Emphatic = adj(mesmo, [position(after)-[]]).

%!  agreement_of(+Phrase, -Agreement) is det.
agreement_of(Phrase, Agreement) :-
    clause_scope(unsaid, present, Scope),
    noun_phrase(Phrase, subject, Scope, Node),
    phrase_agreement(Node, none, Agreement).

%!  stressed(+Node0, -Node) is det.
%   An object pronoun that is no clitic, because its verb has one already or is not said.
stressed(Node0, Node) :-
    lemma(Node0, Lemma),
    (   known(personal(Lemma, _, _, _))
    ->  with_feature(case(nom), Node0, Node)
    ;   Node = Node0
    ).

%!  possessive(+Phrase, -Determiner) is semidet.
%   Phrase is a lone pronoun, and Determiner its possessive.
possessive(Phrase, Determiner) :-
    lone_pronoun(Phrase, Pronoun),
    once(known(personal_cases(Pronoun, _, _, _, Determiner))),
    Determiner \== none.
