:- encoding(utf8).
:- module(prosa_message_texts,
          [ text_shape/4,               % +Value, +Specs, -Shape, -Texts
            opening_shape/4,            % +Text, +Specs, -Shape, -Texts
            opens/3,                    % +Kind, +Word, +Specs
            stated_person/2,            % +Text, +Specs
            stated_feature/1,           % +Specs
            together/2                  % +Members, -Agreement
          ]).

/** <module> The shape of a value that is text

A role among the specs may be a wrong guess, so what the text plainly is outranks it.
*/

:- use_module('../../context').
:- use_module('../../morphology').
:- use_module('../../morphology/acronyms').
:- use_module('../../morphology/counts').
:- use_module('../../morphology/first_names').
:- use_module('../../morphology/letters').
:- use_module('../../morphology/name_genders').
:- use_module('../../morphology/names').
:- use_module('../../morphology/qualities').
:- use_module('../../morphology/readings').
:- use_module('../../morphology/text_values').
:- use_module('../../morphology/word_classes').
:- use_module('../../grammar/nominals', [joint_agreement/2]).
:- use_module('../../text').
:- use_module('../../values/durations', [joined_by/3]).
:- use_module('../../values/genders').
:- use_module(figures).
:- use_module(words, [determiner_form/4, determiner_kind/2]).

:- lexicon('syntax/contractions').
:- lexicon('syntax/determiners').
:- lexicon('syntax/pronouns').

%!  text_shape(+Value, +Specs, -Shape, -Texts) is semidet.
%   Value is one of:
%
%     | text(Text)            | |
%     | `verbatim`            | a label, a code or an address |
%     | opening(Text)         | the first words of a long or quoted text |
%     | qualities(Texts)      | adjectives that are said together |
%     | realised(Text, Heads) | a noun phrase of the clause language, and its heads' features |
%     | mention(Text, Kind, Form, Gender, Number, Extent) | an entity, `whole` or `bare` |
text_shape(Value, Specs, Shape, Texts) :-
    once(shape(Value, Specs, Own, Texts)),
    with_stated(Specs, Own, Shape).

shape(verbatim, Specs, phrase(Kind, agr(3, both, sing), lower), [0]) :-         % ana@example.com
    memberchk(name, Specs),
    ( surely_personal(Specs) -> Kind = person ; Kind = stranger ).
shape(verbatim, _, verbatim, [0]).
shape(text(Text), Specs, phrase(person, agr(3, Gender, Number), plain), [0]) :-
    memberchk(unprinted, Specs),                                % ^[aprovado](sexo)
    stated_gender(Text, Stated, Number),
    ( Stated == firm -> Gender = fem ; Gender = Stated ).
shape(text(Text), Specs, Shape, Texts) :-
    memberchk(adjective, Specs),
    shape(qualities([Text]), Specs, Shape, Texts).
shape(qualities(Members), Specs, adjective(Gender, Number), [Given|Texts]) :-
    once(( member(Member, Members), quality(Member, quality(_, _, _, Gender, Number)) )),
    (   stated_feature(Specs)
    ->  with_stated(Specs, phrase(name, agr(3, Gender, Number), plain), phrase(_, agr(_, G, N), _)),
        agreeing_texts(Members, Specs, G-N, Given)
    ;   Members = [_] -> Given = 0
    ;   listed(Members, Specs, Given)
    ),
    maplist(agreeing_texts(Members, Specs),
            [masc-sing, fem-sing, masc-plur, fem-plur, both-sing, both-plur], Texts).
shape(text(Text), Specs, phrase(name, agr(3, written, written), Opening), [0]) :-    % em aberto
    memberchk(adjective, Specs),
    ( unwritten_word(Text, noun) -> Opening = lower ; Opening = plain ).
shape(text(Text), Specs, phrase(place(Article), Agreement, Opening), [0, Rest]) :-
    memberchk(place, Specs),
    opening(Text, Opening, Rest),
    place_reading(Text, Article, Reading),
    (   Opening = determiner(_)
    ->  text_agreement(Text, any, Specs, _, Agreement)
    ;   agreement(name, Reading, Agreement)
    ).
shape(text(Text), Specs, phrase(quantifier, agr(3, Gender, Number), plain), [0]) :-
    lower(Text, Word),                                          % uma, nenhum
    determiner_form(Word, _, Own, Number),
    ( memberchk(count, Specs) ; determiner_kind(Word, indefinite) ),
    ( memberchk(noun, Specs) -> Gender = Own ; Gender = written ).      % A count gives no gender.
shape(text(Text), Specs, Shape, [0]) :-
    \+ memberchk(countable, Specs),
    written_count(Text, Shape).
shape(text(Text), Specs, verbatim, [0]) :-                      % R$ 10, #fim, jsilva
    words(Text, [First|Others]),
    (   memberchk(count, Specs), ( lower(First, First) ; \+ listed_first_name(First, _) )
    ;   known(currency_sign(First))
    ;   Others == [], First @< 'A'
    ;   Others == [], \+ memberchk(name, Specs), login(First)
    ).
shape(text(Text), _, phrase(person, agr(Person, Gender, Number), pronoun(Word)), [0]) :-
    lower(Text, Word),
    known(personal(Word, Person, Own, Counted)),
    feature(Own, both, Gender),
    feature(Counted, sing, Number).
shape(text(Text), Specs, phrase(person, Agreement, plain), [0]) :-              % Ana e Bia
    member(And, [' e ', ' & ']),
    atomic_list_concat([Start, Last], And, Text),
    atomic_list_concat(Earlier, ', ', Start),
    ( words(Last, [_]) -> forall(member(Name, Earlier), words(Name, [_])) ; true ),
    \+ firm(Text),
    maplist(person_agreement(Specs), [Last|Earlier], Members),
    together(Members, Agreement).
shape(text(Text), Specs, phrase(joined(First), Agreement, plain), [0]) :-       % camisa e meias
    atomic_list_concat([Start, Last], ' e ', Text),
    \+ memberchk(countable, Specs),
    words(Start, Words), \+ ( member(Word, Words), known(linking_word(Word)) ),
    words(Last, Later), once(( member(Head, Later), \+ written_count(Head, _) )),
    lower(Head, Head), noun_reading(Head, Noun, _, _), can_be(noun, Noun),
    ( determiner_form(Head, _, _, _) -> true ; \+ is_adjective(Head) ),
    Words = [Opening|_], lower(Opening, Lower), \+ known(set_noun(Lower)),
    opening(Start, plain, _),
    text_agreement(Start, any, Specs, noun, First),
    text_agreement(Last, noun, Specs, _, Second),
    together([First, Second], Agreement).
shape(text(Text), Specs, phrase(Kind, Agreement, Opening), Texts) :-
    nominal(Text, Specs, Kind, Agreement, Own, Texts),
    ( Own == plain, unwritten_word(Text, Kind) -> Opening = lower ; Opening = Own ).
shape(opening(Text), Specs, phrase(Kind, Agreement, Opening), [0]) :-
    text_agreement(Text, any, Specs, Kind, Agreement),
    first_word(Text, First),
    ( keeps_lower_case(First) -> Opening = lower ; Opening = plain ).
shape(realised(Text, Heads), Specs, phrase(name, Agreement, Opening), [0, Rest|Counted]) :-
    maplist(head_agreement, Heads, Members),
    ( Members = [Agreement] -> true ; joint_agreement(Members, Agreement) ),
    opening(Text, Opening, Rest),
    ( memberchk(countable, Specs) -> counted_texts(Text, Rest, Counted) ; Counted = [] ).
% An entity settles its own article, as a place does, but a person's name keeps the template's.
shape(mention(Text, Kind, Form, Sex, Count, Extent), _, Shape, Texts) :-
    ( Kind == person, memberchk(Form, [full, name]) -> Its = person ; Its = place(bare) ),
    (   Kind \== person
    ->  ( Sex == either -> Gender = written ; Gender = Sex )
    ;   Sex == either -> Gender = both
    ;   Gender = Sex
    ),
    ( Count == either -> Number = sing ; Number = Count ),
    opening(Text, Own, Rest),
    (   Own = determiner(_), \+ lower_first(Text) -> Opening = plain, Texts = [0]
    ;   Own = determiner(_), Extent == bare -> Opening = plain, Texts = [Rest]
    ;   Opening = Own, Texts = [0, Rest]
    ),
    Shape = phrase(Its, agr(3, Gender, Number), Opening).

agreeing_texts(Members, Specs, Gender-Number, Text) :-
    maplist(agreeing_text(Gender, Number), Members, Forms),
    listed(Forms, Specs, Text).

agreeing_text(Gender, Number, Text, Form) :-
    ( quality(Text, Quality) -> quality_form(Gender, Number, Quality, Form) ; Form = Text ).

listed(Texts, Specs, Text) :-
    ( memberchk(or, Specs) -> joined_by(ou, Texts, Text) ; joined_by(e, Texts, Text) ).

nominal(Text, Specs, person, agr(3, both, sing), Opening, [0, Rest]) :-
    stated_person(Text, Specs),
    !,
    opening(Text, Own, Rest),
    ( Own = determiner(_) -> Opening = plain ; Opening = Own ).
nominal(Text, Specs, Kind, Agreement, Opening, [Whole, Rest|Counted]) :-
    once(likely_kind(Specs, Text, Stated)),
    text_agreement(Text, Stated, Specs, Found, Own),
    once(in_doubt(Text, Stated, Specs, Found-Own, Kind-Shown)),
    opening(Text, First, Undetermined),
    (   Stated == name, First = determiner(_), \+ lower_first(Text)             % de O Globo
    ->  Opening = plain
    ;   Opening = First
    ),
    (   ( Found == noun ; Found == name, memberchk(countable, Specs) )
    ->  counted_texts(Text, Undetermined, Counted)
    ;   Counted = []
    ),
    (   stated_number(Specs, Number), Found == noun, Undetermined == 0,
        words(Text, [Head|_]), ( lower_first(Head) ; is_common(Head) )
    ->  nth1(At, [sing, plur], Number), nth1(At, Counted, Whole), Rest = Whole,
        Shown = agr(Person, Gender, _), Agreement = agr(Person, Gender, Number)
    ;   Whole = 0, Rest = Undetermined, Agreement = Shown
    ).

%!  stated_person(+Text, +Specs) is semidet.
%   Where a column gives the gender, all that could be learnt from a name is that it is plural.
stated_person(Text, Specs) :-
    memberchk(gender(Gender), Specs), Gender \== firm,
    memberchk(name, Specs),
    \+ memberchk(countable, Specs),
    words(Text, [First|_]),
    \+ lower_first(First),
    ( ends_in(First, [s, 'S']) -> listed_first_name(First, _) ; true ).

counted_texts(Given, Undetermined, [Singular, Plural]) :-
    ( Undetermined == 0 -> Noun = Given ; Noun = Undetermined ),
    maplist(counted_text(Given, Noun), [sing, plur], [Singular, Plural]).

counted_text(Given, Noun, Number, Text) :-
    in_number(Noun, Number, Form),
    ( Form == Given -> Text = 0 ; Text = Form ).

%!  opening_shape(+Text, +Specs, -Shape, -Texts) is semidet.
%   Those of a longer text that opens with Text, if the other words add nothing.
opening_shape(Text, Specs, Shape, Texts) :-
    \+ ( member(Spec, Specs), memberchk(Spec, [place, adjective, count, unprinted]) ),
    Text @>= 'A',
    first_word(Text, First),
    \+ determiner_form(First, _, _, _),
    \+ known(determiner_class(First, _)),
    \+ ends_with(First, $),
    \+ numeral(First),
    nominal(Text, Specs, Kind, Agreement, Opening, Texts),
    memberchk(Opening, [plain, lower]),
    with_stated(Specs, phrase(Kind, Agreement, Opening), Shape).

%!  opens(+Kind, +Word, +Specs) is nondet.
%   Only a firm's ending could make a text that opens with Word anything but of this Kind.
opens(person, Word, Specs) :-
    stated_person(Word, Specs).
opens(person, Word, Specs) :-
    \+ lower_first(Word),
    (   listed_first_name(Word, _)
    ->  ( memberchk(name, Specs) -> true ; \+ is_common(Word) )
    ;   memberchk(name, Specs), sure_gender(Word, _, _), \+ is_common(Word), \+ acronym(Word)
    ),
    \+ names_institutions(Word).
opens(noun, Word, Specs) :-
    \+ memberchk(name, Specs),
    (   memberchk(noun, Specs)
    ->  ( lower_first(Word) -> true ; \+ listed_first_name(Word, _) )
    ;   is_common(Word), \+ is_surname(Word), \+ acronym(Word), \+ listed_first_name(Word, _)
    ).

%   likely_kind(+Specs, +Text, -Kind): the first that applies.
likely_kind(Specs, _, firm) :-
    memberchk(gender(firm), Specs).
likely_kind(Specs, Text, Kind) :-
    memberchk(name, Specs),
    words(Text, [First|_]),
    (   lower(Text, Text), is_common(First), \+ listed_first_name(First, _)
    ->  Kind = any
    ;   Kind = name
    ).
likely_kind(Specs, Text, Kind) :-
    memberchk(noun, Specs),
    (   \+ ( memberchk(countable, Specs), words(Text, [_]) ), plainly_a_name(Text)
    ->  Kind = any
    ;   Kind = noun
    ).
likely_kind(Specs, Text, noun) :-                               % 2 Margaridas
    memberchk(countable, Specs),
    lower(Text, Lower),
    ( known(noun(Lower, _)) ; Lower == Text, common_word(Lower) ).
likely_kind(_, _, any).

% Bahia may be the state or the team, and an unknown word a person or a shop.
in_doubt(Text, name, Specs, name-agr(Person, _, sing), name-agr(Person, written, sing)) :-
    \+ surely_personal(Specs),
    place_name(Text).
in_doubt(Text, Stated, Specs, _-Agreement, stranger-Agreement) :-
    Agreement = agr(_, both, _),
    \+ surely_personal(Specs),
    words(Text, [First|Others]),
    \+ listed_first_name(First, _),
    ( Stated == name -> \+ surnamed(Text) ; Others == [] ).
in_doubt(_, _, _, Same, Same).

surely_personal(Specs) :-
    ( memberchk(no_guess, Specs) ; memberchk(gendered, Specs) ),
    !.

% One word in lower case may be a login, which takes no capital.
unwritten_word(Text, Kind) :-
    lower(Text, Text),
    words(Text, [_]),
    \+ is_common(Text),
    ( Kind \== noun ; listed_first_name(Text, _) ; count(Text, all, 0) ),
    !.

login(Word) :-
    lower(Word, Word),
    \+ is_common(Word),
    count(Word, all, 0),
    sub_atom(Word, Before, Length, 0, Surname),
    Before > 0, Length > 3,
    known(surname(Surname)),
    ( Before =< 2 ; sub_atom(Word, 0, Before, _, First), listed_first_name(First, _) ),
    !.

% Silva, in *Maria Costa e Silva*, is nobody else.
person_agreement(Specs, Name, Agreement) :-
    words(Name, [First|Others]),
    \+ lower_first(First),
    (   listed_first_name(First, _)
    ->  ( memberchk(noun, Specs) -> \+ is_common(First) ; true )
    ;   memberchk(name, Specs), Others \== [], \+ is_surname(First), \+ is_common(First)
    ),
    text_agreement(Name, name, Specs, person, Agreement).

head_agreement(Features, agr(Person, Gender, Number)) :-
    ( memberchk('person=1', Features) -> Person = 1 ; Person = 3 ),
    ( memberchk('gender=fem', Features) -> Gender = fem ; Gender = masc ),
    ( memberchk('number=plur', Features) -> Number = plur ; Number = sing ).

%!  together(+Members, -Agreement) is det.
%   As joint_agreement/2, where a member may leave the gender as it is written.
together(Members, agr(Person, Gender, Number)) :-
    joint_agreement(Members, agr(Person, Joint, Number)),
    ( Joint == fem, memberchk(agr(_, written, _), Members) -> Gender = written ; Gender = Joint ).

text_agreement(Text, Stated, Specs, Kind, Agreement) :-
    text_reading(Text, Stated, Kind, Reading),
    (   Kind == person, memberchk(no_guess, Specs)
    ->  agreement(Kind, Reading, agr(Person, _, Number)),
        Agreement = agr(Person, both, Number)
    ;   agreement(Kind, Reading, Agreement)
    ).

% What a noun does not show, as *cliente* its gender or *ônibus* its number, stays as written.
agreement(Kind, reading(Text, Person, Own, Counted), agr(Person, Gender, Number)) :-
    (   Kind == person
    ->  feature(Own, both, Gender)
    ;   Own == either, Kind == noun, noun_reading(Text, Lemma, _, _),
        \+ inflect(Lemma, noun, [gender(fem)], Lemma)
    ->  Gender = masc
    ;   feature(Own, written, Gender)
    ),
    (   Counted == either, Kind == noun, first_word(Text, Head), ends_with(Head, s),
        in_number(Text, plur, Text)
    ->  Number = written
    ;   feature(Counted, sing, Number)
    ).

feature(either, Default, Default) :- !.
feature(Reading, _, Value) :- arg(1, Reading, Value).

% In *Meu Malvado Favorito* the possessive is part of a title.
opening(Text, Opening, Rest) :-
    words(Text, [First|Others]),
    lower(First, Word),
    (   Others = [Second|_],
        determiner_kind(Word, Kind),
        memberchk(Kind, [article, definite, indefinite, possessive, total]),
        ( Kind == article ; lower_first(Second) ),
        \+ numbered_acronym(First, Second)
    ->  Opening = determiner(Word),
        atomic_list_concat(Others, ' ', Rest)
    ;   Others == [], known(contraction(_, Word, _)), \+ determiner_kind(Word, article)
    ->  Opening = pronoun(Word), Rest = 0
    ;   keeps_lower_case(First)
    ->  Opening = lower, Rest = 0
    ;   last(Others, Last), lower(Last, Short), known(closing_abbreviation(Short))
    ->  Opening = abbreviated, Rest = 0
    ;   Opening = plain, Rest = 0
    ).

lower_first(Text) :-
    sub_atom(Text, 0, 1, _, Letter),
    lower(Letter, Letter).

keeps_lower_case(Word) :-
    lower_first(Word),
    \+ lower(Word, Word).

% A gender or number among the specs outranks the value's own.
with_stated(Specs, Own, Shape) :-
    (   stated_feature(Specs),
        (   Own == verbatim
        ->  Phrase = phrase(name, agr(3, written, written), lower)
        ;   Phrase = Own
        ),
        Phrase = phrase(Kind, agr(Person, OwnGender, OwnNumber), Opening)
    ->  ( memberchk(gender(Gender), Specs), Gender \== firm -> true ; Gender = OwnGender ),
        (   stated_number(Specs, Number) -> true
        ;   memberchk(several, Specs), Kind \== noun -> Number = plur
        ;   Number = OwnNumber
        ),
        Shape = phrase(Kind, agr(Person, Gender, Number), Opening)
    ;   Shape = Own
    ).

%!  stated_feature(+Specs) is semidet.
stated_feature(Specs) :-
    once(( member(Spec, [gender(_), number(_), several]), memberchk(Spec, Specs) )).

stated_number(Specs, Number) :-
    memberchk(number(Number), Specs).
