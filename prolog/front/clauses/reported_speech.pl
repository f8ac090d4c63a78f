:- encoding(utf8).
:- module(prosa_reported_speech,
          [ reported_speech/3,          % +Sentence, +Parts, -Reported
            own_words/3                 % +Sentence, +Parts, -Spoken
          ]).

/** <module> Someone's words as another tells them, with their tenses and persons shifted

A telling is telling(Time, Persons). Time is that of the verb of saying, `past` or `present`.
Persons has Pronoun-Items for each pronoun that becomes one of the third person.
*/

:- use_module('../../context').
:- use_module('../../grammar/nominals').
:- use_module('../../grammar/pronouns').
:- use_module(determiners).
:- use_module(noun_phrases).
:- use_module(pronouns).
:- use_module(scope).
:- use_module(simple_clauses).
:- use_module(stated_features).

%!  reported_speech(+Sentence, +Parts, -Reported) is det.
%   Reported is Sentence as the clause with Parts tells it. *Vendi meu carro* gives *disse que tinha
%   vendido seu carro*.
reported_speech(Sentence, Parts, Reported) :-
    memberchk(action(Action)-_, Parts),
    unnamed(Action, Items),
    ( memberchk(tense(Tense)-_, Items) -> true ; default(tense, present, Tense) ),
    ( memberchk(Tense, [preterite, imperfect, pluperfect]) -> Time = past ; Time = present ),
    speaker(Parts, Items, Speaker),
    findall(Pronoun-Third, shifted(Speaker, Parts, Pronoun, Third), Persons),
    ( arg(3, Speaker, plur) -> Topic = nós ; Topic = eu ),
    retold_sentence(telling(Time, Persons), Sentence, Reported, Topic, _).

%!  own_words(+Sentence, +Parts, -Spoken) is det.
%   In direct speech, *eu* has the gender of the speaker, and *você* that of the recipient.
own_words(Sentence, Parts, Spoken) :-
    findall(Pronoun-gender(Sex),
            ( participant(Part, Phrase, Pronouns), memberchk(Part-_, Parts),
              sex(Phrase, Sex, Number), memberchk(Number-Words, Pronouns), member(Pronoun, Words) ),
            Genders),
    with_genders(Genders, Sentence, Spoken).

participant(agent(Phrase), Phrase, [sing-[eu], plur-[eu, nós]]).
participant(recipient(Phrase), Phrase, [sing-[tu, você], plur-[vocês]]).

sex(Phrase, Sex, Number) :-
    Phrase \= clause(_),
    \+ sub_term(gap(_), Phrase),
    clause_scope(unsaid, present, Scope),
    noun_phrase(Phrase, subject, Scope, Node),
    \+ sexless(Node),
    phrase_agreement(Node, none, agr(_, Gender, Number)),
    once(feature_value(Sex, Gender)).

with_genders(Genders, Term0, Term) :-
    (   compound(Term0), \+ functor(Term0, speech, _)
    ->  (   Term0 = [_-_|_]
        ->  maplist(item_with_genders(Genders), Term0, Items),
            (   \+ memberchk(gender(_)-_, Items), stands_for(Items, Pronoun),
                memberchk(Pronoun-Gender, Genders)
            ->  Term = [Gender-[]|Items]
            ;   Term = Items
            )
        ;   mapargs(with_genders(Genders), Term0, Term)
        )
    ;   Term = Term0
    ).

item_with_genders(Genders, Item0-Ranks, Item-Ranks) :-
    with_genders(Genders, Item0, Item).

% The items of a pronoun, of a verb with no subject, or of *obrigada*.
stands_for(Items, Pronoun) :-
    (   memberchk(pronoun(Word)-_, Items)
    ->  pronoun_reading(Word, Own, _)
    ;   memberchk(person(Person)-_, Items)
    ->  nth1(Person, [eu, tu], Own)
    ;   Items = [adj(Word)-_], known(thanks(Word)), Own = eu
    ),
    ( memberchk(number(plural)-_, Items) -> subject_form(Own, _, plur, Pronoun) ; Pronoun = Own ).

speaker(Parts, Items, agr(Person, Gender, Number)) :-
    (   memberchk(agent(Phrase)-_, Parts)
    ->  agreement_of(Phrase, agr(Person, Gender, Number))
    ;   ( memberchk(person(Person)-_, Items) -> true ; Person = 3 ),
        ( memberchk(gender(feminine)-_, Items) -> Gender = fem ; Gender = masc ),
        ( memberchk(number(plural)-_, Items) -> Number = plur ; Number = sing )
    ).

% shifted(+Speaker, +Parts, -Pronoun, -Items): *eu* is the speaker, and *você* the recipient.
shifted(agr(3, Gender, _), _, eu, Items) :-
    third_person(Gender, sing, Items).
shifted(agr(3, Own, Number), _, nós, Items) :-
    ( Number == plur -> Gender = Own ; Gender = masc ),
    third_person(Gender, plur, Items).
shifted(_, Parts, Pronoun, Items) :-
    memberchk(recipient(Phrase)-_, Parts),
    agreement_of(Phrase, agr(Person, Gender, Number)),
    member(Pronoun, [tu, você, vocês]),
    (   Person == 1
    ->  ( Number == sing -> Items = [pronoun(eu)] ; Items = [pronoun(nós)] )
    ;   \+ ( lone_pronoun(Phrase, Own), known(addresses(Own)) ),
        third_person(Gender, Number, Items)
    ).

third_person(Gender, Number, [pronoun(ele), gender(Sex), number(Count)]) :-
    once(feature_value(Sex, Gender)),
    once(feature_value(Count, Number)).

% Topic is the pronoun that a clause with no subject would be said of, or `other`. It alone may go
% unsaid: *disse que estava cansada*, but *disse que Rui achava que ela mentia*.
retold_sentence(Telling, Sentence0, Sentence, Topic0, Topic) :-
    (   is_list(Sentence0)
    ->  retold_subject(Telling, Sentence0, Parts, Topic0, Topic),
        retold(Telling-Topic, Parts, Sentence)
    ;   Sentence0 =.. [Name, Members0|Options],
        foldl(retold_sentence(Telling), Members0, Members, Topic0, Topic),
        Sentence =.. [Name, Members|Options]
    ).

retold_subject(telling(_, Persons), Parts0, Parts, Topic0, Topic) :-
    ( voice(Parts0, passive) -> Name = patient ; Name = agent ),
    (   subject_pronoun(Parts0, Name, Pronoun, Rest), memberchk(Pronoun-_, Persons)
    ->  Topic = Pronoun,
        Subject =.. [Name, [pronoun(Pronoun)-[]]],
        ( Pronoun == Topic0 -> Parts = Rest ; Parts = [Subject-[]|Rest] )
    ;   Parts = Parts0,
        ( subject_phrase(Parts0, _, _) -> Topic = other ; Topic = Topic0 )
    ).

% The subject is Pronoun, said or shown by the verb, and Rest is the clause without it.
subject_pronoun(Parts, Name, Pronoun, Rest) :-
    (   subject_phrase(Parts, Phrase, _)
    ->  lone_pronoun(Phrase, Pronoun),
        Subject =.. [Name, Phrase],
        selectchk(Subject-_, Parts, Rest)
    ;   selectchk(action(Action)-Ranks, Parts, action(Items)-Ranks, Rest),
        unnamed(Action, Stated),
        selectchk(person(1)-_, Stated, Others),
        ( memberchk(number(plural)-_, Others) -> Pronoun = nós ; Pronoun = eu ),
        delete(Others, number(_)-_, Items)
    ).

retold(Telling-Topic, Term0, Term) :-
    (   Term0 = [_-_|_]
    ->  foldl(retold_item(Telling-Topic), Term0, Term, [])
    ;   holds_sentence(Term0, Inner0, Term, Inner)
    ->  retold_sentence(Telling, Inner0, Inner, Topic, _)
    ;   compound(Term0), \+ functor(Term0, speech, _)
    ->  mapargs(retold(Telling-Topic), Term0, Term)
    ;   Term = Term0
    ).

holds_sentence(clause(Old), Old, clause(New), New).
holds_sentence(clause(Link, Old), Old, clause(Link, New), New).
holds_sentence(relative(Old), Old, relative(New), New).
holds_sentence(relative(Old, Kind), Old, relative(New, Kind), New).

retold_item(Telling-Topic, Item-Ranks) -->
    (   { changed(Item, Telling, Items) }
    ->  foldl(ranked(Ranks), Items)
    ;   { retold(Telling-Topic, Item, Retold) },
        [Retold-Ranks]
    ).

ranked(Ranks, Item) --> [Item-Ranks].

% changed(+Item, +Telling, -Items)
changed(action(Action), telling(Time, _), [action(Items)]) :-
    unnamed(Action, Stated),
    retold_action(Time, Stated, Items).
changed(pronoun(Word), telling(_, Persons), Items) :-
    pronoun_reading(Word, Lemma, _),
    memberchk(Lemma-Items, Persons).
changed(det(Word), telling(_, Persons), [det(seu)]) :-
    determiner_reading(Word, Lemma, _, _, _),
    known(personal_cases(Owner, _, _, _, Lemma)),
    memberchk(Owner-[pronoun(ele)|_], Persons).

retold_action(Time, Items0, Items) :-
    (   selectchk(mood(imperative)-Ranks, Items0, Rest)         % pediu que *saísse*
    ->  Items = [mood(subjunctive)-Ranks|Rest]
    ;   Time == past,
        \+ ( memberchk(mood(Mood)-_, Items0), Mood \== indicative ),
        ( selectchk(tense(Tense)-_, Items0, Rest) -> true ; Tense = present, Rest = Items0 ),
        moved_back(Tense, Earlier)
    ->  append(Earlier, Rest, Items)
    ;   \+ memberchk(tense(_)-_, Items0), \+ memberchk(mood(_)-_, Items0)
    ->  default(tense, present, Tense), Items = [tense(Tense)-[]|Items0]
    ;   Items = Items0
    ).

moved_back(present, [tense(imperfect)-[]]).
moved_back(future, [tense(conditional)-[]]).
moved_back(preterite, [tense(imperfect)-[], aux(ter)-[]]).
