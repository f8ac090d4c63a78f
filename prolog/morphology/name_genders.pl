:- encoding(utf8).
:- module(prosa_name_genders,
          [ name_agreement/4,           % +Name, -Gender, -Number, -Source
            institution/4,              % +Name, -Gender, -Number, -Source
            firm/1,                     % +Name
            legal_ending/1,             % +Name
            spell_legal_form/1,         % +Keys
            names_institutions/1,       % +Word
            opening_noun/4,             % +Name, -Gender, -Number, -Source
            opening_word/2,             % +Name, -Word
            person_gender/3             % +Name, -Gender, -Source
          ]).

/** <module> The gender and number that a name suggests */

:- use_module('../context', [known/1]).
:- use_module('../text', [lower/2]).
:- use_module(acronyms).
:- use_module(counts, [count/3]).
:- use_module(first_names).
:- use_module(letters).
:- use_module(name_counts).
:- use_module(name_parts).
:- use_module(nominals).
:- use_module(noun_genders).
:- use_module(readings).
:- use_module(respelling).

%!  name_agreement(+Name, -Gender, -Number, -Source) is semidet.
%   Fails for a name that suggests nothing, or that men and women both bear.
name_agreement(Name, Gender, Number, Source) :-
    name_core(Name, Core, _),
    once(suggests(Name, Core, Gender0, Number0, Source0)),
    Gender0 \== either,
    Gender-Number-Source = Gender0-Number0-Source0.

suggests(Name, Core, Gender, Number, lexicon) :-
    member(Whole, [Name, Core]),
    (   users_name(place(Whole, article, Gender, Number))
    ;   users_name(organisation(Whole, Gender-Number))
    ;   listed_name(proper_name(Whole, Class)), class_gender(Class, Gender), Number = sing
    ;   listed_name(place(Whole, Article, Gender, Number)), Article == article
    ).
suggests(_, Core, Gender, sing, lexicon) :-
    acronym(Core),
    acronym_gender(Core, Reading),
    Reading =.. [_, Gender, lexicon].
suggests(Name, _, Gender, Number, Source) :-
    institution(Name, Gender, Number, Source).
suggests(_, Core, Gender, sing, lexicon) :-
    opening_word(Core, Word),
    listed_first_name(Word, Class),
    class_gender(Class, Gender).
suggests(_, Core, Gender, Number, counts) :-
    counted_article(name(Core), article),
    counted_agreement(name(Core), Gender, Number).
suggests(_, Core, Gender, plur, Source) :-              % Relações Exteriores
    atomic_list_concat([_, Second|_], ' ', Core),
    opening_noun(Core, Gender, plur, Source),
    lower(Second, Adjective),
    is_adjective(Adjective),
    simple_reading(adj, Adjective, _, _, form(plur)).
suggests(_, Core, Gender, Number, Source) :-
    opening_word(Core, Word),
    (   acronym(Word)
    ->  acronym_gender(Word, Reading),
        Reading =.. [_, Gender, Source],
        Number = sing
    ;   word_suggests(Word, Core, Gender, Number, Source)
    ).

word_suggests(Word, Name, Gender, plur, Source) :-
    opening_noun(Name, Gender, plur, Source),
    Word \== Name,
    \+ counted_article(opening(Word), bare),            % Campos Neto
    \+ counted_agreement(opening(Word), _, sing).
word_suggests(Word, _, Gender, sing, counts) :-
    guessed_gender(Word, Gender, counts).
word_suggests(_, Name, Gender, sing, Source) :-
    opening_noun(Name, Gender, _, Source).
word_suggests(Word, _, Gender, sing, form) :-
    title_gender(Word, Gender).
word_suggests(Word, _, Gender, sing, counts) :-         % Embraer Defesa
    member(Counted, [name(Word), opening(Word)]),
    counted_article(Counted, article),
    counted_agreement(Counted, Gender, sing).
word_suggests(Word, _, Gender, sing, ending) :-
    guessed_gender(Word, Gender, ending).

% Vereador Darci, Delegada Sheila
title_gender(Word, Gender) :-
    lower(Word, Lower),
    reading(noun, Lower, Lemma, Reading, _),
    listed_gender(Lemma, either),
    decline(noun, Lemma, fem, sing, Feminine),
    Feminine \== Lemma,
    ( Reading == either -> Gender = masc ; Gender = fem ).

%!  person_gender(+Name, -Gender, -Source) is semidet.
%   The gender of a person whose name leaves no doubt.
person_gender(Name, Gender, Source) :-
    (   listed_name(proper_name(Name, Class))
    ->  gender_name(Gender, Class), Source = lexicon
    ;   atomic_list_concat([_, Given], ', ', Name)      % SILVA, Ana
    ->  person_gender(Given, Gender, Source)
    ;   opening_word(Name, Word),
        (   listed_first_name(Word, Class)
        ->  gender_name(Gender, Class), Source = lexicon
        ;   title_gender(Word, Shown)
        ->  Gender = Shown, Source = form
        ;   \+ ( lower(Word, Lower), listed_gender(Lower, either) ),            % Motorista Darci
            sure_gender(Word, Gender, Source)
        )
    ).

class_gender(Class, Gender) :-
    ( gender_name(Named, Class) -> Gender = Named ; Gender = either ).

%!  institution(+Name, -Gender, -Number, -Source) is semidet.
%   Name is listed as an organisation's, or says what kind of thing it names: Banco Alfa,
%   Av. Paulista, BR-163, 2ª Vara Cível, Alfa Imóveis Ltda.
institution(Name, Gender, Number, Source) :-
    name_core(Name, Core, _),
    key_words(Core, Words),
    (   listed_name(organisation(Core, Gender-Number))
    ->  Source = lexicon
    ;   opens_with_kind(Core, Words, Gender-Number)
    ->  Source = lexicon
    ;   legal_ending(Name)
    ->  Gender = fem, Number = sing, Source = ending
    ;   Words = [_|Later], tail_gender(Later, Gender)
    ->  Number = sing, Source = ending
    ;   Words = [First, _|_],
        known(organisation(First, Gender-Number)),      % Itaú Unibanco
        \+ known(surname(First))
    ->  Source = lexicon
    ).

%!  firm(+Name) is semidet.
%   Name is an organisation's, even if it opens as a common phrase does: Sol Engenharia.
firm(Name) :-
    (   name_core(Name, Core, _), listed_name(organisation(Core, _))
    ->  true
    ;   legal_ending(Name)
    ->  true
    ;   key_words(Name, [First|Later]),
        tail_gender(Later, _),
        ( Later = [_, _, _|_] -> known(surname(First)) ; true )
    ).

%!  names_institutions(+Word) is semidet.
%   A longer name that opens with Word may be an institution's for that alone.
names_institutions(Word) :-
    key_words(Word, [Key|_]),
    (   known(place_word(Key, _)) ; known(place_abbreviation(Key, _)) ; known(organisation(Key, _))
    ;   known(state(Key, _)) ; known(road_prefix(Key))
    ),
    !.

opens_with_kind(Name, [First|Words], Agreement) :-
    (   road([First|Words])
    ->  Agreement = fem-sing
    ;   opening_word(Name, Word), ordinal_gender(Word, Gender)
    ->  Agreement = Gender-sing
    ;   known(place_abbreviation(First, Kind)),
        Words \== [],
        \+ sub_atom(Name, 2, 1, _, -)                   % Al-Qaeda
    ->  once(known(place_word(Kind, Agreement)))
    ;   Words \== [],                   % Serra alone may be a surname
        once(known(place_word(First, Agreement)))
    ).

% BR-163, SP 330, BR101
road([First|Words]) :-
    atomic_list_concat([First|Words], Joined),
    member(Length, [2, 3]),
    sub_atom(Joined, 0, Length, _, Prefix),
    ( known(state(Prefix, _)) ; known(road_prefix(Prefix)) ),
    sub_atom(Joined, Length, 3, _, Figures),
    atom_number(Figures, _),
    !.

% After a preposition the word names a subject, and no kind: Secretaria de Transportes.
tail_gender(Words, Gender) :-
    append(Before, [Word|_], Words),
    known(name_tail(Word, Class)),
    \+ ( member(Link, Before), known(linking_word(Link)), Link \== e ),
    !,
    gender_name(Gender, Class).

%!  legal_ending(+Name) is semidet.
%   The form may be spelt in several words, as S.A. is. In Estácio de Sá it is a surname.
legal_ending(Name) :-
    key_words(Name, [First|Words]),
    \+ ( last(Words, Last), known(surname(Last)),
         ( listed_first_name(First, _) ; \+ ends_in(Name, ['SA', 'SA.']) )
       ),
    append(_, Tail, Words),
    spell_legal_form(Tail),
    !.

%!  spell_legal_form(+Keys) is semidet.
spell_legal_form(Keys) :-
    atomic_list_concat(Keys, Joined),
    split_string(Joined, "/()", "", Pieces),
    atomic_list_concat(Pieces, Form),
    known(legal_form(Form)).

%!  opening_noun(+Name, -Gender, -Number, -Source) is semidet.
%   Name opens with a common noun for a thing: Senado, Lojas Americanas.
opening_noun(Name, Gender, Number, Source) :-
    opening_word(Name, Word),
    name_key(Word, Key),
    \+ known(surname(Key)),
    reading(noun, Word, Lemma, Reading, Own),
    respelt(Lemma, Noun),
    common_word(Noun),
    ( Reading = only(Gender, Source) ; Reading = likely(Gender, Source), Source == lexicon ),
    Source \== form,
    !,
    ( Own == either -> Number = sing ; Number = plur ).

%!  opening_word(+Name, -Word) is semidet.
%   Initials lose their full stops: E.E. is EE. A prefix is passed over: Pró-Reitoria.
opening_word(Name, Word) :-
    once(sub_atom(Name, Length, 1, After, -)),
    sub_atom(Name, 0, Length, _, Written),
    lower(Written, Prefix),
    known(compound_prefix(Prefix)),
    sub_atom(Name, _, After, 0, Rest),
    opening_word(Rest, Next),
    respelt(Next, Noun),
    ( common_word(Noun) ; count(Noun, noun, Times), Times > 0 ),    % Most uses may be in names.
    !,
    Word = Next.
opening_word(Name, Word) :-
    split_string(Name, " -,/\u00A0", "\"“”'", Pieces),
    member(Piece, Pieces),
    Piece \== "",
    !,
    split_string(Piece, ".", "", Letters),
    (   Letters = [_, _, _|_]
    ->  atomic_list_concat(Letters, Word)
    ;   atom_string(Word, Piece)
    ).
