:- encoding(utf8).
:- module(prosa_vocabulary,
          [ statement/2,                % ?Template, ?Meaning
            item/4,                     % ?Set, ?Template, ?Times, ?Meaning
            form/2,                     % ?Type, ?Template
            otherwise/2,                % ?Type, ?Other
            argument_names/2,           % ?Template, ?Names
            choice/2,                   % ?Type, ?Values
            scalar/2,                   % ?Type, ?Description
            definition/2,               % ?Name, ?Type
            holds_phrase/2              % ?Set, ?Name
          ]).

/** <module> The vocabulary of the input language

The checker, JSON, its schema and the typed Python objects all follow from these facts; after an
edit, run `make vocabulary`. The arguments of a template are types: a scalar, a choice, a set of
items, a type with forms, or list(Type).
*/

:- discontiguous item/4, form/2, otherwise/2, choice/2, argument_names/2.

name_and_type(Argument, Name, Type) :-
    ( Argument = Name:Type -> true ; Name = Argument, Type = Argument ).

%!  argument_names(?Template, ?Names) is nondet.
%   JSON and Python name the arguments that clauses give by position. An item or a form states a
%   name once, as in range(start:value, end:value). Any other argument has the name of its type.
term_expansion(Fact0, [Fact, argument_names(Template, Names)]) :-
    Fact0 =.. [Kind, Set, Named|Rest],
    memberchk(Kind, [item, form]),
    Named =.. [Key|Arguments],
    memberchk(_:_, Arguments),
    maplist(name_and_type, Arguments, Names, Types),
    Template =.. [Key|Types],
    Fact =.. [Kind, Set, Template|Rest].

% An item of `marked` belongs to each kind of phrase.
term_expansion(item(marked, Template, Times, Meaning), Items) :-
    findall(item(Set, Template, Times, Meaning),
            member(Set, [sentence, noun_phrase, verb_group, adjective_options]), Items).

%!  statement(?Template, ?Meaning) is nondet.
%   A clause that gives one line of output.
statement(sentence(sentence), "One sentence").
statement(paragraph(list(sentence)), "Several sentences on one line").
statement(paragraph(list(sentence), paragraph_options), "The same, with options").

%!  definition(?Name, ?Type) is nondet.
%   A clause Name(Id, Value) lets Id stand for a value of Type.
definition(object, noun_phrase).
definition(act, verb_group).

%!  item(?Set, ?Template, ?Times, ?Meaning) is nondet.
%   A list of type Set may hold this item `once`, `many` times, or as a `sequence` that keeps its
%   order. It may also hold ordered(Items). A set named `*_options` may be one bare item.

%!  form(?Type, ?Template) is nondet.
%   A value of Type may be written as Template.

%!  otherwise(?Type, ?Other) is nondet.
%   Any other value of Type is a value of type Other.

%!  choice(?Type, ?Values) is nondet.
%   A value of Type is one of Values.

% Sentences

form(sentence, and(list(sentence))).
form(sentence, or(list(sentence))).
form(sentence, but(list(sentence))).
form(sentence, series(members:list(sentence), conjunction:lemma)).
form(sentence, series(members:list(sentence), conjunction:lemma, series_options)).

item(sentence, agent(complement), once, "Who acts, or a clause as the subject").
item(sentence, action(verb_group), once, "What is done").
item(sentence, patient(complement), once, "What is acted on, or a que clause").
item(sentence, recipient(noun_phrase), once, "The indirect object").
item(sentence, adjunct(adjunct), sequence, "A circumstance, after the patient").
item(sentence, front(adjunct), sequence, "A circumstance, first and with a comma").
item(sentence, opening(adjunct), sequence, "A circumstance, first and with no comma").
item(sentence, aside(adjunct), sequence, "A circumstance between commas, after the subject").
item(sentence, aside(adjunct, aside_options), sequence, "The same, with options").
item(sentence, predicative(noun_phrase), once, "What the object or the subject is said to be").
item(sentence, speech(sentence), once, "What is said, in quotation marks").
item(sentence, speech(sentence, speech_options), once, "The same, with options").
item(sentence, connective(lemma), once, "A conjunction that opens the sentence, such as mas").
item(sentence, subject_position(clause_position), once, "Where the subject goes").
item(sentence, cleft, once, "Stresses the opening or the subject with ser and que").
item(sentence, quoted, once, "The clause stands in quotation marks").
item(sentence, quoted(clause_extent), once, "How much of the clause is quoted").
item(sentence, relative_pronoun(relative_pronoun), once, "In a relative clause, the word for self").
item(sentence, vocative(noun_phrase), once, "Who is addressed").
item(sentence, voice(voice), once, "In the passive, the patient is the subject").
item(sentence, question(question), once, "What is asked").
item(sentence, register(register), once, "Where clitics go").
item(sentence, punctuation(text), once, "The final mark, or none").
item(sentence, capital(capital), once, "With none, the first word keeps its lower case").

form(complement, clause(sentence)).
otherwise(complement, noun_phrase).

form(adjunct, adv(lemma)).
form(adjunct, pp(text)).
form(adjunct, pp(lemma, complement)).
form(adjunct, text(text)).
form(adjunct, clause(sentence)).
form(adjunct, clause(conjunction:lemma, sentence)).
otherwise(adjunct, noun_phrase).

choice(voice, [active, passive]).
choice(question, [yes_no, agent, patient, where, when, why, how]).
choice(register, [standard, formal]).
choice(capital, [first, none]).
choice(clause_position, [start, before_verb, after_auxiliary, after_verb, end]).
choice(clause_extent, [whole, core, predicate]).
choice(marks, [commas, dashes, brackets, colon, comma_after, none]).
choice(relative_pronoun, [que, quem, 'o qual', 'o que', onde, quando, como]).

item(aside_options, position(clause_position), once, "Where it goes").
item(aside_options, marks(marks), once, "What sets it off").

item(speech_options, position(position), once, "Before the verb of saying, or after a colon").
item(speech_options, unquoted, once, "With no quotation marks").
item(speech_options, reported, once, "As a que clause, with its tenses and persons shifted").

item(series_options, mark(text), once, "What stands between the members, or none").
item(series_options, one_preposition, once, "The preposition is not repeated").
item(series_options, one_verb, once, "The verb, or else its auxiliaries, is not repeated").

item(paragraph_options, pronouns, once, "A repeated subject becomes a pronoun").

% Noun phrases

form(noun_phrase, and(list(noun_phrase))).
form(noun_phrase, or(list(noun_phrase))).
form(noun_phrase, series(members:list(noun_phrase), conjunction:lemma)).
form(noun_phrase, series(members:list(noun_phrase), conjunction:lemma, series_options)).
form(noun_phrase, self).

item(noun_phrase, pronoun(lemma), once, "A pronoun").
item(noun_phrase, noun(lemma), many, "A noun, of one word or several").
item(noun_phrase, name(text), many, "A name, never altered").
item(noun_phrase, place(text), once, "A name with the article that it customarily takes").
item(noun_phrase, text(text), many, "Any text, never altered").
item(noun_phrase, head(head), once, "The head, where it is not the first by priority").
item(noun_phrase, det(lemma), many, "definite, indefinite, none, or a determiner").
item(noun_phrase, adj(lemma), many, "An adjective").
item(noun_phrase, adj(lemma, adjective_options), many, "An adjective with options").
item(noun_phrase, adv(lemma), many, "An adverb of the whole phrase, or one that heads it").
item(noun_phrase, pp(text), many, "A prepositional phrase in final form").
item(noun_phrase, pp(preposition:lemma, object:complement), many,
     "A preposition and its phrase or infinitive").
item(noun_phrase, joined(list(modifier)), many, "Adjectives or prepositional phrases joined by e").
item(noun_phrase, joined(members:list(modifier), conjunction:lemma), many,
     "The same, with another conjunction").
item(noun_phrase, possessor(noun_phrase), once, "Whose it is").
item(noun_phrase, relative(sentence), many, "A relative clause, in which self marks the gap").
item(noun_phrase, relative(sentence, kind:relative), many, "Nonrestrictive takes commas").
item(noun_phrase, reduced(sentence), many, "A participle or a gerund, with its complements").
item(noun_phrase, reduced(sentence, kind:relative), many, "Nonrestrictive takes commas").
item(noun_phrase, apposition(noun_phrase), many, "A phrase between commas").
item(noun_phrase, apposition(phrase:noun_phrase, marks), many, "The same, with other marks").
item(noun_phrase, parenthesis(noun_phrase), many, "A phrase between brackets").
item(noun_phrase, entity, once, "Once it has been said in full, it is mentioned more briefly").
item(noun_phrase, entity(text), once, "The same, for a full name or a noun phrase in final form").
item(noun_phrase, short(text), once, "The short name of an entity").
item(noun_phrase, description(text), many, "What else an entity may be called, such as instituto").
item(noun_phrase, quoted, once, "In quotation marks, which follow the determiners").
item(noun_phrase, quoted(extent), once, "How much of the phrase is quoted").
item(noun_phrase, contracted, once, "Makes an optional contraction: num, dum, noutro").
item(noun_phrase, gender(gender), once, "The stated gender").
item(noun_phrase, number(grammatical_number), once, "The stated number").
item(noun_phrase, count(number), once, "How many").
item(noun_phrase, count(value:number, number_options), once, "How many, with options").
item(noun_phrase, ordinal(whole), once, "Which in a series").
item(noun_phrase, ordinal(value:whole, style:ordinal_style), once, "In digits, words or both").
item(noun_phrase, numeral(whole), once, "A number that names, such as a year or a page").
item(noun_phrase, money(number), once, "An amount in reais").
item(noun_phrase, money(value:number, number_options), once, "An amount in reais, with options").
item(noun_phrase, percent(number), once, "A percentage").
item(noun_phrase, percent(value:number, number_options), once, "A percentage, with options").
item(noun_phrase, measure(value:number, unit:text), once, "A number and its unit").
item(noun_phrase, measure(value:number, unit:text, number_options), once, "With options").
item(noun_phrase, range(start:value, end:value), once, "From one value to another").
item(noun_phrase, date(date), once, "A date").
item(noun_phrase, date(value:date, style:date_style), once, "A date in a style").
item(noun_phrase, date(year:whole, month:whole, day:whole), once, "A date in numbers").
item(noun_phrase, time(time), once, "A time of day").
item(noun_phrase, time(hour:whole, minute:whole), once, "A time of day by hour and minute").
item(noun_phrase, duration(value:number, unit:time_unit), once, "A length of time").
item(noun_phrase, duration(value:number, unit:time_unit, number_options), once, "With options").
item(noun_phrase, ago(value:number, unit:time_unit), once, "How long ago; below zero, how soon").
item(noun_phrase, ago(value:number, unit:time_unit, number_options), once, "With options").
item(noun_phrase, relative_date(value:date, today:date), once, "A date as it is seen from today").

form(head, pronoun(lemma)).
form(head, noun(lemma)).
form(head, name(text)).
form(head, place(text)).
form(head, text(text)).
form(head, adv(lemma)).
form(head, and(list(noun_phrase))).
form(head, or(list(noun_phrase))).
form(head, series(members:list(noun_phrase), conjunction:lemma)).
form(head, series(members:list(noun_phrase), conjunction:lemma, series_options)).

form(modifier, adj(lemma)).
form(modifier, adj(lemma, adjective_options)).
form(modifier, pp(text)).
form(modifier, pp(lemma, complement)).

form(value, count(number)).
form(value, count(number, number_options)).
form(value, money(number)).
form(value, money(number, number_options)).
form(value, percent(number)).
form(value, percent(number, number_options)).
form(value, measure(number, text)).
form(value, measure(number, text, number_options)).
form(value, date(date)).
form(value, date(date, date_style)).
form(value, date(whole, whole, whole)).
form(value, time(time)).
form(value, time(whole, whole)).
form(value, numeral(whole)).
form(value, duration(number, time_unit)).
form(value, duration(number, time_unit, number_options)).
otherwise(value, noun_phrase).

item(adjective_options, position(position), once, "Before or after the noun").
item(adjective_options, adv(lemma), many, "An adverb of the adjective").
item(adjective_options, degree(degree), once, "The degree; absolute is -íssimo").
item(adjective_options, than(noun_phrase), once, "What it is compared with").
item(adjective_options, pp(preposition:lemma, object:complement), many, "Its complement").
item(adjective_options, number(grammatical_number), once, "Its own: as redes pública e privada").
item(adjective_options, quoted, once, "In quotation marks").

item(number_options, words, once, "In words").
item(number_options, words(whole), once, "In words if it is a whole number up to this one").
item(number_options, digits, once, "Beside words: in digits, and then in words between brackets").
item(number_options, decimals(whole), once, "Rounded to so many decimals").
item(number_options, scaled, once, "In thousands or millions; a duration, in larger units").
item(number_options, abs, once, "Without its sign").
item(number_options, adv(lemma), once, "A bound or an estimate: mais de, cerca de, quase, até").
item(number_options, currency(text), once, "For money, the ISO code of its currency").
item(number_options, nenhum, once, "A count of zero is said as nenhum").

choice(gender, [masculine, feminine, both]).
choice(grammatical_number, [singular, plural]).
choice(position, [before, after]).
choice(degree, [comparative, superlative, absolute]).
choice(relative, [restrictive, nonrestrictive, dashes, brackets]).
choice(extent, [core, noun, whole]).
choice(time_unit, [seconds, minutes, hours, days, weeks, months, years]).
choice(ordinal_style, [words, digits, both]).
choice(date_style, [day_month, month_year, weekday, numeric, full]).

% Verb groups

item(verb_group, verb(lemma), once, "The main verb").
item(verb_group, aux(lemma), sequence, "An auxiliary or modal, outermost first").
item(verb_group, aux(lemma, preposition:lemma), sequence, "An auxiliary and its preposition").
item(verb_group, adv(lemma), many, "An adverb, não included").
item(verb_group, prep(lemma), once, "The preposition before the patient, or none").
item(verb_group, tense(tense), once, "The tense").
item(verb_group, mood(mood), once, "The mood").
item(verb_group, aspect(aspect), many, "ter and a participle, or estar and a gerund").
item(verb_group, reflexive, once, "With the matching se").
item(verb_group, person(person), once, "The person, when there is no subject").
item(verb_group, number(grammatical_number), once, "The number, when there is no subject").
item(verb_group, gender(gender), once, "The gender, when there is no subject").
item(verb_group, inflected, once, "An infinitive agrees, though its subject is not said").
item(verb_group, clitic(clitic_position), once, "Where an unstressed pronoun goes").

choice(tense, [present, preterite, imperfect, pluperfect, future, conditional]).
choice(mood, [indicative, subjunctive, imperative, infinitive, gerund, participle]).
choice(clitic_position, [first, before, after]).
choice(aspect, [perfect, progressive]).
choice(person, [1, 2, 3]).

% Mark-up

item(marked, style(style), many, "In HTML and Markdown, strong or emphasis").
item(marked, link(text), once, "In HTML and Markdown, a link to this address").
item(marked, css_class(text), once, "In HTML, the class of a span around it").

choice(style, [strong, emphasis]).

%!  scalar(?Type, ?Description) is nondet.
scalar(lemma, "a word").
scalar(text, "text").
scalar(number, "a number").
scalar(whole, "a whole number").
scalar(date, "a date, such as '2026-03-01'").
scalar(time, "a time, such as '15:30'").

%!  holds_phrase(?Set, ?Name) is nondet.
%   An item or a form called Name may have a noun phrase or a sentence in it.
holds_phrase(Set, Name) :-
    ( item(Set, Template, _, _) ; form(Set, Template) ),
    Template =.. [Name|Types],
    \+ forall(member(Type, Types), ( scalar(Type, _) ; choice(Type, _) ; Type == verb_group )).
