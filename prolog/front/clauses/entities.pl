:- encoding(utf8).
:- module(prosa_entities,
          [ entity_item/1,              % +Item
            entity/1,                   % +Phrase
            whole_form/2,               % +Entity, -Items
            entity_form/3,              % +Form, +Entity, -Items
            entity_key/2,               % +Entity, -Key
            entity_profile/2            % +Entity, -Profile
          ]).

/** <module> The forms of an entity: a noun phrase with `entity`, short/1 or description/1

  | full                    | *a pesquisadora Ana Lima, do Inpe*; *o Banco Central (BC)* |
  | long                    | *Ana Lima*; *o Banco Central* |
  | short                   | *Ana*; *o BC* |
  | description(N, Kept)    | *o banco*: description N, with the modifiers whose numbers are Kept |
  | pronoun(Gender, Number) | *ela* |
  | silent(Gender, Number)  | a subject that only its verb shows |
*/

:- use_module('../../context').
:- use_module('../../errors').
:- use_module('../../grammar/nominals').
:- use_module('../referents').
:- use_module('../../memo').
:- use_module('../../morphology').
:- use_module('../../morphology/names').
:- use_module('../../morphology/text_values').
:- use_module('../../text').
:- use_module('../../tree').
:- use_module(determiners).
:- use_module(epithets).
:- use_module(markup).
:- use_module(noun_phrases).
:- use_module(scope).
:- use_module(stated_features).

:- lexicon('syntax/control').

%!  entity_item(+Item) is semidet.
entity_item(entity).
entity_item(entity(_)).
entity_item(short(_)).
entity_item(description(_)).

%!  entity(+Phrase) is semidet.
entity(Items) :-
    is_list(Items),
    member(Item-_, Items),
    entity_item(Item),
    !.

is_item(Test, Item-_) :-
    call(Test, Item).

%!  entity_key(+Entity, -Key) is det.
%   Phrases that have the same name, or else say the same, are one entity.
entity_key(Entity, Key) :-
    whole_form(Entity, Whole),
    ( long_name(Whole, Name) -> Essence = Name ; essence(Whole, Essence) ),
    variant_sha1(Essence, Key).

% Ids and mark-up make no difference.
essence(Term0, Term) :-
    unnamed(Term0, Plain),
    (   Plain = [_-_|_]
    ->  exclude(is_item(markup_item), Plain, Items),
        pairs_keys(Items, Keys),
        maplist(essence, Keys, Term)
    ;   compound(Plain)
    ->  mapargs(essence, Plain, Term)
    ;   Term = Plain
    ).

%!  whole_form(+Entity, -Items) is det.
%   The ordinary noun phrase, with all that it says.
whole_form(Entity, Items) :-
    memo(whole_items(Entity, Whole)),
    Items = Whole.

whole_items(Entity, Items) :-
    exclude(is_item(entity_item), Entity, Stated),
    (   memberchk(entity(Text)-_, Entity)
    ->  ( town(Text, Entity) -> Items = [place(Text)-[]|Stated] ; text_items(Text, Stated, Items) )
    ;   Items = Stated
    ).

% *Vitória* and *João Pessoa* are no people if they are called *a cidade*.
town(Text, Entity) :-
    member(description(Description)-_, Entity),
    described(Description, [_, noun(Noun)|_]),
    known(kind_of_place(Noun)),
    \+ determined(Text, _, _),
    \+ common(Text),
    !.

% Text is read as the value of a message is: *o Inpe*, *Pará*, *Ana Lima*, *uma cliente*.
text_items(Text, Stated, Items) :-
    (   determined(Text, Word, Rest)
    ->  text_reading(Text, any, _, reading(_, _, Gender, Number)),
        convlist(stated_item, [Gender, Number], Features),
        ( common(Rest) -> described(Text, Own) ; Own = [det(Word), name(Rest)|Features] )
    ;   common(Text)
    ->  described(Text, Own)
    ;   \+ personal_name(Text), takes_article(Text)
    ->  Own = [det(definite), name(Text)]
    ;   Own = [name(Text)]
    ),
    unless_stated(Own, Stated, Items).

common(Text) :-
    words(Text, [First|_]),
    lower(First, First),
    text_reading(Text, any, noun, _).

takes_article(Name) :-
    (   listed_place(Name, Article, _, _)
    ->  Article == article
    ;   words(Name, [First|_]), lower(First, Word), is_determiner(Word)         % O Globo
    ->  fail
    ;   place_reading(Name, article, _)
    ->  true
    ;   words(Name, [_, _|_]), text_reading(Name, any, noun, _)
    ).

stated_item(Reading, Item) :-
    compound(Reading),
    arg(1, Reading, Value),
    feature_value(Name, Value),
    ( memberchk(Value, [masc, fem, both]) -> Item = gender(Name) ; Item = number(Name) ).

% Modifiers keep the order in which they were written.
unless_stated(Own, Stated, Items) :-
    findall(Item-Ranks,
            ( nth1(Turn, Own, Item),
              \+ ( member(Like, [det(_), gender(_), number(_)]), subsumes_term(Like, Item),
                   memberchk(Like-_, Stated) ),
              ( restricts(Item) -> Ranks = [written-Turn] ; Ranks = [] ) ),
            Added),
    append(Added, Stated, Items).

%!  entity_form(+Form, +Entity, -Items) is det.
entity_form(full, Entity, Items) :-
    whole_form(Entity, Whole),
    (   short_name(Entity, Short),
        long_name(Whole, Name),
        words(Short, Words), words(Name, Known), \+ subset(Words, Known)    % not *Ana Lima (Ana)*
    ->  Items = [parenthesis([name(Short)-[]])-[]|Whole]
    ;   Items = Whole
    ).
entity_form(long, Entity, Items) :-
    whole_form(Entity, Whole),
    exclude(is_item(aside), Whole, Plain),
    (   memberchk(noun(_)-_, Plain), long_name(Plain, Name), agreeing(Whole, person, Gender, _)
    ->  include(is_item(markup_item), Whole, Markup),
        convlist(stated_item, [only(Gender)], Features),
        unless_stated([name(Name)|Features], Markup, Items)
    ;   memberchk(noun(_)-_, Plain)
    ->  made_definite(Plain, Items)
    ;   Items = Plain
    ).
entity_form(short, Entity, Items) :-
    memberchk(short(Text)-_, Entity),
    entity_form(long, Entity, Long),
    include(is_item(markup_item), Long, Markup),
    (   determined(Text, _, _)
    ->  text_items(Text, Markup, Items)
    ;   agreeing(Long, Node, _, Gender, Number),
        convlist(stated_item, [only(Gender), only(Number)], Features),
        ( has_dependent(Node, det) -> Own = [det(definite)|Features] ; Own = Features ),
        unless_stated([name(Text)|Own], Markup, Items)
    ).
entity_form(description(Number, Kept), Entity, Items) :-
    descriptions(Entity, Descriptions),
    nth0(Number, Descriptions, description(_, Core, Modifiers)),
    findall(Modifier, ( member(Index, Kept), nth0(Index, Modifiers, Modifier) ), Said),
    include(is_item(markup_item), Entity, Markup),
    append([Core, Said, Markup], Items).
entity_form(pronoun(Gender, Number), Entity, Items) :-
    convlist(stated_item, [only(Gender), only(Number)], Features),
    include(is_item(markup_item), Entity, Markup),
    unless_stated([pronoun(ele)|Features], Markup, Items).
entity_form(silent(Gender, Number), _, [silent-[]|Items]) :-
    entity_form(pronoun(Gender, Number), [], Items).

short_name(Entity, Short) :-
    memberchk(short(Text)-_, Entity),
    ( determined(Text, _, Rest) -> Short = Rest ; Short = Text ).

long_name(Items, Name) :-
    findall(Text,
            ( member(Marked-_, Items),
              ( Marked = head(Item) -> true ; Item = Marked ),
              ( Item = name(Text) ; Item = place(Text) ) ),
            [First|Others]),
    atomic_list_concat([First|Others], ' ', Name).

aside(apposition(_)).
aside(apposition(_, _)).
aside(parenthesis(_)).
aside(relative(_, nonrestrictive)).
aside(reduced(_, nonrestrictive)).

restricts(Item) :-
    functor(Item, Name, _),
    memberchk(Name, [adj, joined, ordinal, possessor, pp, reduced, relative]).

% *Uma cliente* is *a cliente* once she is known, but *seu pedido* stays.
made_definite(Items0, Items) :-
    (   member(det(Word)-_, Items0), determiner_reading(Word, _, possessive, _, _)
    ->  Items = Items0
    ;   agreeing(Items0, _, Gender, Number),
        findall(Item-Ranks, ( member(Item-Ranks, Items0), Item \= det(_) ), Bare),
        convlist(stated_item, [only(Gender), only(Number)], Features),
        unless_stated([det(definite)|Features], Bare, Items)
    ).

% A description is description(Source, Core, Modifiers). The noun of the full form gives one too.
descriptions(Entity, Descriptions) :-
    whole_form(Entity, Whole),
    findall(Description, description(Entity, Whole, Description), Descriptions).

description(_, Whole, description(Source, Core, Modifiers)) :-
    memberchk(noun(_)-_, Whole),
    ( long_name(Whole, _) -> Source = description ; Source = noun ),
    agreeing(Whole, _, Gender, _),
    findall(Item-Ranks, ( member(Item-Ranks, Whole), \+ aside(Item), \+ markup_item(Item),
                          Item \= name(_), Item \= place(_) ), Plain),
    with_gender(Gender, Plain, Core, Modifiers).
description(Entity, Whole, description(description, Core, Modifiers)) :-
    member(description(Text)-_, Entity),
    described(Text, Own),
    unless_stated(Own, [], Items),
    agreeing(Whole, _, Gender, _),
    with_gender(Gender, Items, Core, Modifiers).

% A noun of two genders takes the entity's, and is not used while that is unknown.
with_gender(Gender, Items0, Core, Modifiers) :-
    memberchk(noun(Noun)-_, Items0),
    (   noun_reading(Noun, _, either, _), \+ memberchk(gender(_)-_, Items0),
        \+ ( member(det(Word)-_, Items0), determiner_reading(Word, _, _, only(_, _), _) )
    ->  stated_item(only(Gender), Feature),
        Items = [Feature-[]|Items0]
    ;   Items = Items0
    ),
    made_definite(Items, Definite),
    partition(is_item(restricts), Definite, Modifiers, Core).

agreeing(Items, Kind, Gender, Number) :-
    agreeing(Items, _, Found, Gender, Number),
    Kind = Found.

agreeing(Items, Node, Kind, Gender, Number) :-
    clause_scope(unsaid, present, Scope),
    noun_phrase(Items, subject, Scope, Plain),
    with_attribute(mention(0, free), Plain, Node),
    relation(Node, nsubj),
    phrase_agreement(Node, none, agr(_, Joint, Number)),
    referent(Node, Kind, Own, _),
    ( Own == either -> Gender = either ; Gender = Joint ).

%!  entity_profile(+Entity, -Profile) is det.
%   What the choice among the forms goes by: [Key, Kind, Long, Short, Descriptions]. A name is
%   [Text, Gender, Number], with '' for no text. A description is [Source, Noun, Gender, Number,
%   Modifiers], and a modifier is its words.
entity_profile(Entity, [Key, Kind, [Name, Gender, Number], Short, Descriptions]) :-
    entity_key(Entity, Key),
    whole_form(Entity, Whole),
    (   long_name(Whole, Name) -> true
    ;   memberchk(noun(_)-_, Whole) -> Name = ''
    ;   refuse("an entity needs a name or a noun, as in entity('Ana Lima')", [])
    ),
    agreeing(Whole, Kind, Gender, Number),
    (   short_name(Entity, Text)
    ->  entity_form(short, Entity, Items),
        agreeing(Items, _, ShortGender, ShortNumber),
        Short = [Text, ShortGender, ShortNumber]
    ;   Short = ['', Gender, Number]
    ),
    descriptions(Entity, Found),
    maplist(description_profile, Found, Descriptions).

description_profile(description(Source, Core, Modifiers), [Source, Lemma, Gender, Number, Texts]) :-
    memberchk(noun(Noun)-_, Core),
    noun_reading(Noun, Lemma, _, _),
    agreeing(Core, _, Gender, Number),
    maplist(modifier_words, Modifiers, Texts).

modifier_words(Item-_, Text) :-
    essence(Item, Plain),
    findall(Word, ( sub_term(Part, Plain), compound(Part), content_word(Part, Word) ), Words),
    atomic_list_concat(Words, ' ', Text).

content_word(Part, Word) :-
    Part =.. [Name, Written|_],
    atomic(Written),
    \+ memberchk(Name, ['[|]', det, gender, number, position, tense]),
    ( Name == adj -> adjective_reading(Written, Word, _, _) ; Word = Written ).
