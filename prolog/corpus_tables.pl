:- encoding(utf8).
:- module(prosa_corpus_tables,
          [ corpus_table/2,             % +Name, -Rows
            takes_preposition/2,        % +Request, -Verdict
            first_name_gender/2,        % +Word, -Gender
            has_two_genders/2           % +Noun, -Verdict
          ]).

/** <module> The grammar's knowledge read backwards, for the tools that analyse a corpus */

:- use_module(context).
:- use_module(front/clauses/actions).
:- use_module(grammar/government).
:- use_module(input/vocabulary, [choice/2]).
:- use_module(morphology).
:- use_module(morphology/first_names).
:- use_module(spelling/enclisis).
:- use_module(values/numerals).

:- lexicon('syntax/abbreviations').
:- lexicon('syntax/adjectives').
:- lexicon('syntax/adverbs').
:- lexicon('syntax/connectives').
:- lexicon('syntax/contractions').
:- lexicon('syntax/determiners').
:- lexicon('syntax/pronouns').
:- lexicon('syntax/control').
:- lexicon('syntax/units').
:- lexicon('syntax/verbs').

%!  corpus_table(+Name, -Rows:list(pair)) is det.
%   The keys and values of a table. A key may come more than once.
corpus_table(Name, Rows) :-
    findall(Key-Value, row(Name, Key, Value), Rows).

%!  takes_preposition(+Request, -Verdict) is det.
%   Request is Verb-Before. Whether the grammar might put a preposition between Verb and a `noun` or
%   an `infinitive`, unless told not to.
takes_preposition(Written-Before, @(Verdict)) :-
    main_verb([verb(Written)-[]], Verb, Items),
    (   (   Before == infinitive
        ->  infinitive_preposition(Verb, Items, _)
        ;   patient_use(Verb, Items, after(_))
        ;   governor(Verb, Items, Governor), usual_preposition(Governor, _)
        ;   known(destination_verb(Verb))
        ;   known(returns(Verb))
        )
    ->  Verdict = true
    ;   Verdict = false
    ).

%!  first_name_gender(+Word, -Gender) is det.
%   As in listed_first_name/2, or '' for any other word.
first_name_gender(Word, Gender) :-
    ( listed_first_name(Word, Listed) -> Gender = Listed ; Gender = '' ).

%!  has_two_genders(+Noun, -Verdict) is det.
%   It may be said of a man or a woman: *diretora* and *cliente*, but not *vítima*.
has_two_genders(Noun, @(Verdict)) :-
    noun_reading(Noun, Lemma, Reading, _),
    (   ( Reading == either ; \+ inflect(Lemma, noun, [gender(fem)], Lemma) )
    ->  Verdict = true
    ;   Verdict = false
    ).

% Splitting text

row(abbreviations, Word, yes) :-
    (   any_fact(full_stop_after(Word, abbreviation))
    ;   any_fact(abbreviation(_, Singular, Plural)),
        member(Short, [Singular, Plural]),
        atom_concat(Word, '.', Short),
        \+ known(full_stop_after(Word, end))
    ).
row(clitics, Written, Clitic) :-
    clitic(Clitic),
    member(Verb, [ama, amar, amam]),
    enclitic_tokens(Verb, [], Clitic, _, Written),
    ( Written == Clitic -> true ; \+ clitic(Written) ).
row(unmistakable_clitics, Clitic, Written) :-
    clitic(Clitic),
    enclitic_tokens(amar, [], Clitic, _, Written).
row(endings_after_clitic, Ending, yes) :-
    mesoclitic_ending(Ending).
row(restored, Clitic, Rules) :-
    bagof([Match, Written, Whole], any_fact(restored_verb(Clitic, Match, Written, Whole)), Rules).
row(whole_words, Form, Lemma) :-
    any_fact(not_contracted(Form, Lemma)).

% Making templates of trees

row(pointing_pronouns, Lemma, yes) :-
    any_fact(points_to_predicate(Lemma)).
row(greetings, Word, Kind) :-
    any_fact(greeting(Word, Kind)).
row(agreeing_clitics, Clitic, yes) :-
    clitic(Clitic),
    \+ known(reflexive_clitic(_, _, Clitic)).

% Stating a tree as clauses

row(complementisers, Word, yes) :-
    any_fact(complementiser(Word)).
row(reflexives, Clitic, yes) :-
    known(reflexive_clitic(3, sing, Clitic)).
row(conjunctions, Word, Name) :-
    member(Name, [and, or, but]),
    known(coordinator(Name, Word)).
row(aspects, Auxiliary, Aspect) :-
    any_fact(aspect_auxiliary(Aspect, Auxiliary)).
row(comparatives, Form, Comparative) :-
    any_fact(comparative(_, Comparative)),
    member(Number, [sing, plur]),
    inflect(Comparative, adj, [number(Number)], Form).
row(numbers, Word, Number) :-
    ( between(0, 100, Number) ; between(2, 10, Hundreds), Number is Hundreds * 100 ),
    member(Gender, [masc, fem]),
    phrase(cardinal(Number, Gender), [Word]).
row(scales, Word, Power) :-
    any_fact(scale(Power, Singular, Plural)),
    member(Word, [Singular, Plural]).
row(currencies, Symbol, Code) :-
    any_fact(currency(Code, Symbol, _, _, _)).
row(units, Symbol, yes) :-
    any_fact(unit_name(Symbol, _, _)).
row(after_comma, Conjunction, yes) :-
    any_fact(comma_before(Conjunction)).
row(said_once, Preposition, yes) :-
    any_fact(said_once(Preposition)).
row(correlatives, Word, yes) :-
    any_fact(opens_correlative(Word)).
row(conditions, Conjunction, yes) :-
    any_fact(conjunction_mood(Conjunction, condition)).
row(unreal, Conjunction, yes) :-
    any_fact(conjunction_mood(Conjunction, unreal)).
row(agent_prepositions, por, yes).
row(optional_contractions, Fused, yes) :-
    any_fact(optional_contraction(_, _, Fused)).
row(articles, o, 'Def').
row(determiners, Lemma, yes) :-
    any_fact(determiner_class(Lemma, _)).
row(question_words, Words, Question) :-
    any_fact(question_word(Question, Words)).
row(asking_words, Word, yes) :-
    (   any_fact(asking_pronoun(Word))
    ;   any_fact(determiner_class(Word, interrogative))
    ;   any_fact(relative_adverb(Word))
    ).
row(free_relatives, Pronoun, yes) :-
    any_fact(free_relative(Pronoun)).
row(relative_pronouns, Lemma, Pronoun) :-
    choice(relative_pronoun, Pronouns),
    member(Pronoun, Pronouns),
    ( Lemma = Pronoun ; atom_concat('o ', Lemma, Pronoun), \+ memberchk(Lemma, Pronouns) ).
row(prepositional_adjectives, Word, yes) :-
    any_fact(prepositional_adjective(Word)).
row(relative_adverbs, Adverb, yes) :-
    choice(relative_pronoun, Pronouns),
    member(Adverb, Pronouns),
    known(relative_adverb(Adverb)).
row(locutions, Words, yes) :-
    any_fact(adverbial_locution(Words)).
row(measured_adverbs, Adverb, yes) :-
    ( any_fact(after_measure(Adverb)) ; any_fact(adverb_place(Adverb, late)) ).
row(bounds, Adverb, yes) :-
    any_fact(bounds(Adverb)).
row(bounding_prepositions, Word, yes) :-
    any_fact(bounding_preposition(Word)).
row(early_adverbs, Adverb, yes) :-
    any_fact(adverb_place(Adverb, early)).
row(doubting_adverbs, Adverb, yes) :-
    any_fact(subjunctive_adverb(Adverb)).
row(auxiliary_links, Verb, Link) :-
    any_fact(auxiliary_link(Verb, Listed)),
    functor(Listed, Link, _).
row(pronouns, Key, Pronoun) :-
    any_fact(personal_cases(Pronoun, Clitic, _, _, _)),
    Clitic \== none,
    known(personal(Pronoun, Person, Gender, Number)),
    findall(Value, ( member(Feature, [Number, Gender]), feature_value(Feature, Value) ), Values),
    atomic_list_concat([Person|Values], ' ', Key).

feature_value(only(Value, _), Value).
feature_value(likely(Value, _), Value).

clitic(Clitic) :-
    (   any_fact(personal_cases(_, Direct, Indirect, _, _)),
        member(Clitic, [Direct, Indirect]),
        Clitic \== none
    ;   any_fact(reflexive_clitic(_, _, Clitic))
    ).
