:- encoding(utf8).
:- module(prosa_descriptions,
          [ read_dictionary/2,          % +Text, -Rows
            read_scene/2,               % +Text, -Rows
            meanings/2,                 % +Dictionary-Properties, -Meanings
            clause_text/2               % +Dictionary-Referent, -Text
          ]).

/** <module> Referring expressions: what Python asks of the phrase dictionaries

A Dictionary is a list of facts. A Referent is what attribute selection chose to say of an object:

    referent(Article, Head, Properties, Landmarks)

Article is `definite` or `indefinite`, or for several objects plural(Article, Count), where Count
may be `uncounted`. Head is `Attribute = Value` or `none`, Properties is a list of such pairs,
and Landmarks is a list of `Relation-Referent`.
*/

:- use_module(descriptions/dictionary).
:- use_module(descriptions/phrases).
:- use_module(descriptions/scenes).
:- use_module('../input/reading').
:- use_module(descriptions/noun_phrase).

%!  read_dictionary(+Text, -Rows) is det.
%   Each fact of a phrase dictionary, and what selection must know of it.
read_dictionary(Text, Rows) :-
    fact_rows(Text, dictionary_row, Rows).

%!  read_scene(+Text, -Rows) is det.
%   The objects and properties that some facts state.
read_scene(Text, Rows) :-
    fact_rows(Text, scene_row, Rows).

%!  meanings(+DictionaryAndProperties, -Meanings) is det.
%   Two properties that are said alike have the same meaning. One that cannot be said has ''.
meanings(Dictionary-Properties, Meanings) :-
    findall(Text,
            ( member(Property, Properties),
              ( meaning(Dictionary, Property, Meaning) -> Text = text(Meaning) ; Text = '' ) ),
            Meanings).

%!  clause_text(+DictionaryAndReferent, -Text) is det.
%   A noun phrase of the clause language.
clause_text(Dictionary-Referent, Text) :-
    noun_phrase(Dictionary, Referent, Phrase),
    format(string(Text), "~W", [Phrase, [quoted(true), spacing(next_argument)]]).
