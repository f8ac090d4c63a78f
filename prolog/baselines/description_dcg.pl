:- encoding(utf8).
:- module(prosa_description_dcg,
          [ description_text/2,         % +Dictionary-Referent, -Text
            determiner//2,              % +Article, ?Agreement
            head//2,                    % +Phrase, -Agreement
            modifier//2,                % +Phrase, +Agreement
            preposition//1,             % +Preposition
            spelt/2                     % +Words, -Text
          ]).

/** <module> The rule-based system of Lucena, Pereira and Paraboni (2010)

A definite clause grammar for the template `det type colour size orientation x y`, with agreement.
Each attribute has a phrase of its own. Relations to a landmark are an addition to the paper.
Agreement is Gender-Number.
*/

:- use_module('../errors').
:- use_module('../morphology').
:- use_module('../spelling/spelling').
:- use_module('../text').
:- use_module('../front/descriptions/phrases').

%!  description_text(+DictionaryAndReferent, -Text) is det.
%   The grammar's first description, which has the usual phrase for each property.
description_text(Dictionary-Referent, Text) :-
    once(phrase(description(Dictionary, Referent), Words)),
    spelt(Words, Text).

description(Dictionary, referent(Article, Head, Properties, Landmarks)) -->
    { head_phrases(Dictionary, Head, Phrases),
      member(Phrase, Phrases),
      modifiers(Dictionary, apart, Properties, Modifiers)
    },
    determiner(Article, Agreement),
    head(Phrase, Agreement),
    attributes(Modifiers, Agreement),
    relations(Landmarks, Dictionary).

attributes([], _) --> [].
attributes([_-Phrases|Modifiers], Agreement) -->
    { member(Phrase, Phrases) },
    modifier(Phrase, Agreement),
    attributes(Modifiers, Agreement).

relations([], _) --> [].
relations([Relation-Landmark|Landmarks], Dictionary) -->
    { prepositions(Dictionary, Relation, Prepositions),
      member(Preposition, Prepositions)
    },
    preposition(Preposition),
    description(Dictionary, Landmark),
    ( { Landmarks == [] } -> [] ; [word(e, e, cconj, [])] ),
    relations(Landmarks, Dictionary).

%!  determiner(+Article, ?Agreement)// is nondet.
determiner(Article, Gender-Number) -->
    { memberchk(Article-Lemma, [definite-o, indefinite-um]),
      member(Number, [sing, plur]),
      member(Gender, [masc, fem])
    },
    inflected(Lemma, det, Gender-Number).

%!  head(+Phrase, ?Agreement)// is semidet.
%   The noun of Phrase and its own modifiers. The noun decides the Agreement.
head([name(Name)], Gender-sing) -->
    !,
    { name_gender(Name, Known, _) -> Gender = Known ; Gender = masc },
    item(name(Name), _).
head(Phrase, Gender-Number) -->
    { selectchk(noun(Noun), Phrase, Modifier),
      noun_reading(Noun, Lemma, Genders, Numbers),
      ( Genders == either -> Gender = masc ; arg(1, Genders, Gender) ),
      ( Numbers == either -> Number = sing ; arg(1, Numbers, Number) )
    },
    inflected(Lemma, noun, Gender-Number),
    modifier(Modifier, Gender-Number).

%!  modifier(+Phrase, +Agreement)// is det.
modifier([], _) --> [].
modifier([Item|Items], Agreement) -->
    item(Item, Agreement),
    modifier(Items, Agreement).

item(adj(Lemma), Agreement) -->
    !,
    inflected(Lemma, adj, Agreement).
item(pp(Preposition, [noun(Noun)]), _) -->
    !,
    preposition(Preposition),
    [word(Noun, Noun, noun, [])].
item(Item, _) -->
    { Item =.. [Name, Text], memberchk(Name, [pp, name, text]) },
    !,
    [word(Text, Text, x, [verbatim(yes)])].
item(Item, _) -->
    { refuse("the paper's systems know only noun, adj, name, text and pp in final form, not ~W; \c
              use the system ranked", [Item, [quoted(true), max_depth(4)]]) }.

%!  preposition(+Preposition)// is det.
%   One word or several, of which the last may contract: "ao lado do".
preposition(Preposition) -->
    { words(Preposition, Words),
      append(Fixed, [Last], Words),
      findall(word(Word, Word, x, [verbatim(yes)]), member(Word, Fixed), Opening)
    },
    Opening,
    [word(Last, Last, adp, [])].

inflected(Lemma, Tag, Gender-Number) -->
    { inflect(Lemma, Tag, [gender(Gender), number(Number)], Form) },
    [word(Form, Lemma, Tag, [])].

%!  spelt(+Words, -Text) is det.
%   Words as text that does not open a sentence.
spelt([word(Form, Lemma, Tag, Features)|Words], Text) :-
    spell(running, [word(Form, Lemma, Tag, [capital(no)|Features])|Words], Text).
