:- encoding(utf8).
:- module(prosa_text_values,
          [ text_reading/4,             % +Text, +Stated, -Kind, -Reading
            plainly_a_name/1,           % +Text
            place_name/1,               % +Text
            is_common/1,                % +Word
            is_surname/1,               % +Word
            surnamed/1,                 % +Text
            numbered_acronym/2,         % +First, +Second
            in_number/3                 % +Text, +Number, -Form
          ]).

/** <module> Text that comes from data, with nothing to say what it is */

:- use_module('../context').
:- use_module('../memo').
:- use_module('../morphology').
:- use_module('../text').
:- use_module(acronyms).
:- use_module(first_names).
:- use_module(letters).
:- use_module(name_counts).
:- use_module(name_genders).
:- use_module(name_parts).
:- use_module(names).
:- use_module(noun_genders).
:- use_module(readings).
:- use_module(respelling).

%!  text_reading(+Text, +Stated, -Kind, -Reading) is det.
%   Stated is `name`, `firm`, `noun` or `any`. Kind is `noun`, `person`, or `name` for a firm, an
%   institution or a place. A person's gender is `either` unless the name leaves no doubt.
text_reading(Text, Stated, Kind, Reading) :-
    words(Text, Words),
    (   determined(Words, Gender, Number)
    ->  ( memberchk(Stated, [name, firm]) -> Kind = name ; Kind = noun ),
        Reading = reading(Text, 3, Gender, Number)
    ;   once(kind(Stated, Text, Words, Found)),
        Kind = Found,
        reading(Found, Text, Reading)
    ).

reading(noun, Text, reading(Text, 3, Gender, Number)) :-
    noun_reading(Text, _, Gender, Number).
reading(name, Text, reading(Text, 3, Gender, Number)) :-
    name_reading(Text, reading(_, _, Hint, Number)),
    ( Hint == either -> Gender = likely(fem, default) ; Gender = Hint ).        % a empresa
reading(person, Text, reading(Text, 3, Gender, likely(sing, form))) :-
    ( person_gender(Text, Sure, Source) -> Gender = likely(Sure, Source) ; Gender = either ).

% A loja, OS FONES; but not Seu Jorge.
determined([First, Second|_], only(Gender, form), only(Number, form)) :-
    lower(First, Lower),
    any_fact(determiner(Lemma, Forms)),
    is_list(Forms),
    nth1(Index, Forms, Lower),
    \+ numbered_acronym(First, Second),
    \+ ( Lemma == seu, listed_first_name(Second, _) ),
    nth1(Index, [masc-sing, fem-sing, masc-plur, fem-plur], Gender-Written),
    ( Forms = [Same, _, Same, _] -> Number = plur ; Number = Written ),         % duas, vários
    !.

%!  numbered_acronym(+First, +Second) is semidet.
%   First only looks like a determiner: OS 1234 is a work order.
numbered_acronym(First, Second) :-
    acronym(First),
    \+ shouted(Second).

% kind(+Stated, +Text, +Words, -Kind): the first that applies.
kind(noun, _, _, noun).
kind(firm, _, _, name).
kind(_, Text, _, Kind) :-
    (   users_name(proper_name(Text, _))
    ->  Kind = person
    ;   ( users_name(organisation(Text, _)) ; users_name(place(Text, _, _, _)) )
    ->  Kind = name
    ).
kind(any, Text, [First|_], noun) :-     % lower case, which few people give to a name
    lower(Text, Text),
    (   known(proper_name(First, _))
    ->  listed_gender(First, _)
    ;   known(organisation(First, _))
    ->  is_common(First)
    ;   true
    ).
kind(_, Text, _, name) :-
    firm(Text).
kind(any, Text, [_, _|_], name) :-      % São Paulo, Estados Unidos
    listed_place(Text, _, _, _).
kind(Stated, Text, Words, person) :-
    opening_word(Text, First),
    listed_first_name(First, _),
    \+ ( Stated == any, is_common(First), common_phrase(Words) ).
kind(any, Text, Words, noun) :-
    opening_word(Text, First),
    ( ordinal_gender(First, _) ; is_common(First) ; model(Words) ; loan_for_thing(Words) ),
    \+ ( is_surname(First), Words = [_, _|_], \+ common_phrase(Words) ),
    \+ named_otherwise(Text).
kind(Stated, Text, _, name) :-
    \+ ( opening_word(Text, First), is_surname(First) ),
    impersonal(Stated, Text).
kind(Stated, Text, Words, person) :-
    ( Stated == name ; surnamed(Text) ; name_like(Words), \+ common_phrase(Words) ).
kind(_, _, _, noun).

impersonal(_, Text) :-
    institution(Text, _, _, _).
impersonal(any, Text) :-
    opening_word(Text, First),
    acronym(First),
    \+ surnamed(Text).
impersonal(any, Text) :-
    ( listed_place(Text, _, _, _) ; counted_place(Text) ; counted_article(name(Text), article) ).
impersonal(name, Text) :-
    place_name(Text),
    \+ surnamed(Text).
impersonal(name, Text) :-
    \+ person_gender(Text, _, _),
    \+ surnamed(Text),
    (   counted_article(name(Text), article)
    ;   opening_word(Text, First), acronym(First)
    ).
impersonal(name, Text) :-
    \+ surnamed(Text),
    opening_noun(Text, _, _, _).

%!  plainly_a_name(+Text) is semidet.
%   Text is no common noun, whatever was expected: Ana, Rosa Lima, Petrobras, Casa Nova Ltda.
plainly_a_name(Text) :-
    opening_word(Text, First),
    \+ lower(First, First),
    (   First \== Text, legal_ending(Text)
    ;   listed_first_name(First, _), ( \+ is_common(First) ; surnamed(Text) )
    ;   \+ is_common(First), \+ ( lower(First, Brand), known(brand(Brand)) ),
        ( firm(Text) ; listed_place(Text, _, _, _) )
    ),
    !.

%!  place_name(+Text) is semidet.
%   Text is a listed place, and no organisation.
place_name(Text) :-
    listed_place(Text, _, _, _),
    \+ listed_name(organisation(Text, _)).

%!  is_common(+Word) is semidet.
%   In any letter case, Word is a common noun or an adjective.
is_common(Word) :-
    respelt(Word, Lower),
    memo(common_word(Lower)).

% Rosa Vermelha and Luz de Emergência, but not Rosa, Rosa Maria or Luz da Silva.
common_phrase([_|Words]) :-
    exclude(links, Words, Others),
    Others = [Next|_],
    \+ listed_first_name(Next, _),
    \+ ( member(Word, Others), is_surname(Word) ),
    is_common(Next).

links(Word) :-
    lower(Word, Lower),
    known(linking_word(Lower)).

% Samsung Galaxy A15, but not Samsung Brasil.
model([First, Second|_]) :-
    lower(First, Brand),
    known(brand(Brand)),
    \+ links(Second),
    \+ listed_place(Second, _, _, _).

loan_for_thing([Word]) :-
    lower(Word, Lower),
    ( Singular = Lower ; atom_concat(Singular, s, Lower) ),
    known_ending(Singular, Stem, thing_ending(_)),
    atom_length(Stem, Length),
    Length > 2.

% Américas and Pará are places before they are nouns.
named_otherwise(Text) :-
    \+ acronym(Text),
    listed_place(Text, article, Gender, Number),
    noun_reading(Text, _, Reading, Own),
    \+ ( Reading =.. [_, Gender, _], ( Own == either -> Number == sing ; Number == plur ) ).

%!  surnamed(+Text) is semidet.
surnamed(Text) :-
    words(Text, Words),
    (   Words = [Only]
    ->  is_surname(Only)
    ;   Words = [_|Later], member(Word, Later),
        ( is_surname(Word) ; listed_first_name(Word, _), \+ is_common(Word) )
    ),
    !.

%!  is_surname(+Word) is semidet.
is_surname(Word) :-
    name_key(Word, Key),
    known(surname(Key)).

% Each word has a capital, and none has a figure, a brand or a capital inside it.
name_like(Words) :-
    exclude(links, Words, Others),
    Others = [_|_],
    forall(member(Word, Others),
           (   lower(Word, Lower),
               ( capitalised(Lower, Word) ; shouted(Word) ),
               split_string(Word, "0123456789", "", [_]),
               \+ known(brand(Lower))
           )).

%!  in_number(+Text, +Number, -Form) is det.
%   A noun phrase or a catalogue title, as it is written after a count.
in_number(Text, Number, Form) :-
    noun_reading(Text, Lemma, Reading, Own),
    (   ( Own == either -> Number == sing ; Own == form(Number) )
    ->  Form = Text
    ;   Number == sing, words(Lemma, [_, _|_])                  % Its lemma keeps its gender.
    ->  Form = Lemma
    ;   Reading = only(fem, _)
    ->  inflect(Lemma, noun, [gender(fem), number(Number)], Form)
    ;   inflect(Lemma, noun, [number(Number)], Form)
    ).
